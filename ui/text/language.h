#pragma once

enum class Language { System, English, Chinese };

// Sets the language of our words, Qt's words and the default QLocale. Text already on show stays as it is.
// The variable MOUSEMAZE_LANGUAGE, such as en or zh_CN, stands in for the system's language.
void applyLanguage(Language language);
