#include "import/names/name_words.h"

#include "base/memory.h"
#include "format/characters.h"

enum { KEY_SIZE = 64 };

/* Keys, as key_of() makes them, between bars. */
static const char *const headings[] = {
    [MZ_OTHER_HEADING] = "|age|class|id|no|number|gender|sex|grade|year|dob|email|group|score|"
                         "学号|學號|序号|序號|编号|座号|座號|性别|性別|班级|班級|年龄|年齡|",
    [MZ_PUPILS_HEADING] = "|names|student|students|pupil|pupils|child|children|learner|learners|kid|kids|"
                          "学生|學生|同学|幼儿|名单|名單|",
    [MZ_NAME_HEADING] = "|name|fullname|displayname|nom|nombre|姓名|名字|中文名|",
    [MZ_FIRST_NAME_HEADING] =
        "|firstname|firstnames|first|namefirst|fname|givenname|givennames|given|forename|"
        "forenames|christianname|vorname|prénom|prenom|名|",
    [MZ_LAST_NAME_HEADING] = "|lastname|lastnames|last|namelast|lname|surname|surnames|familyname|nachname|"
                             "apellido|apellidos|姓|姓氏|",
};

/* Whose name it is. A parent's or a teacher's is no heading of ours. */
static const char *const owners[] = {"students", "student", "pupils", "pupil", "childs", "child", "learners",
                                     "learner",  "legal",   "学生",   "學生",  "幼儿",   "儿童"};

/* Its letters, with ASCII in lower case, up to any of the `stops`. Empty if there are too many. */
static void key_of(const char *cell, const char *stops, char key[KEY_SIZE])
{
    size_t size = 0;
    for (mz_span rest = {cell, strlen(cell)}; rest.length > 0;) {
        const char *at = rest.text;
        uint32_t code = mz_take_character(&rest);
        /* Full-width punctuation counts as its ASCII twin. */
        if (mz_is_among((int)(code > 0xff00 && code <= 0xff20 ? code - 0xfee0 : code), stops))
            break;
        if (size + 4 >= KEY_SIZE) {
            size = 0;
            break;
        }
        while ((mz_is_letter(code) || mz_is_among((int)code, "0123456789")) && at < rest.text)
            key[size++] = mz_lower(*at++);
    }
    key[size] = '\0';
}

static bool is_listed(const char *key, const char *list)
{
    size_t length = strlen(key);
    for (const char *at = list; length > 0 && (at = strstr(at + 1, key));)
        if (at[-1] == '|' && at[length] == '|')
            return true;
    return false;
}

static bool cell_is_listed(const char *cell, const char *stops, const char *list)
{
    char key[KEY_SIZE];
    key_of(cell, stops, key);
    return is_listed(key, list);
}

static mz_heading heading_of_key(const char *key)
{
    for (mz_heading heading = MZ_OTHER_HEADING; heading <= MZ_LAST_NAME_HEADING; heading++)
        if (is_listed(key, headings[heading]))
            return heading;
    return MZ_NO_HEADING;
}

/* Also "Student's name" and "Name of student". */
static mz_heading heading_with_owner(const char *key)
{
    mz_heading heading = heading_of_key(key);
    for (size_t i = 0; i < MZ_COUNT(owners) && heading == MZ_NO_HEADING; i++) {
        size_t length = strlen(owners[i]);
        if (strncmp(key, owners[i], length) == 0)
            heading = heading_with_owner(key + length);
        else if (strncmp(key, "nameof", 6) == 0 && strstr(key, owners[i]))
            heading = MZ_NAME_HEADING;
    }
    return heading;
}

mz_heading mz_heading_of(const char *cell)
{
    /* The whole of it, and then without a remark or a translation. */
    static const char *const stops[] = {"", "(/["};
    mz_heading heading = MZ_NO_HEADING;
    for (size_t i = 0; i < MZ_COUNT(stops) && heading == MZ_NO_HEADING; i++) {
        char key[KEY_SIZE];
        key_of(cell, stops[i], key);
        heading = is_listed(key, "|姓名name|name姓名|") ? MZ_NAME_HEADING : heading_with_owner(key);
    }
    return heading;
}

bool mz_is_same_heading(const char *a, const char *b)
{
    char keys[2][KEY_SIZE];
    key_of(a, "", keys[0]);
    key_of(b, "", keys[1]);
    return *keys[0] && strcmp(keys[0], keys[1]) == 0;
}

bool mz_has_letter(const char *cell)
{
    for (mz_span rest = {cell, strlen(cell)}; rest.length > 0;)
        if (mz_is_letter(mz_take_character(&rest)))
            return true;
    return false;
}

bool mz_has_digit(const char *cell)
{
    return strpbrk(cell, "0123456789") != NULL;
}

size_t mz_chinese_length(const char *cell)
{
    size_t length = 0;
    for (mz_span rest = {cell, strlen(cell)}; rest.length > 0;) {
        uint32_t code = mz_take_character(&rest);
        if (code != ' ' && !mz_is_chinese(code))
            return 0;
        length += code != ' ';
    }
    return length;
}

bool mz_may_be_name(const char *cell)
{
    return mz_has_letter(cell) && !strpbrk(cell, "0123456789@") &&
           !cell_is_listed(cell, "", "|m|f|male|female|boy|girl|yes|no|y|n|x|true|false|na|男|女|是|否|");
}

bool mz_is_title(const char *cell)
{
    static const char *const chinese[] = {"班级", "年级", "名单", "名單", "名册",
                                          "：",   "一班", "二班", "三班"};
    for (size_t i = 0; i < MZ_COUNT(chinese); i++)
        if (strstr(cell, chinese[i]))
            return true;
    for (const char *word = cell; word; word = strchr(word + 1, ' '))
        if (cell_is_listed(word + (*word == ' '), " ",
                           "|class|list|roster|register|grade|year|school|names|students|pupils|room|"))
            return true;
    /* "3B" and "2026" are a title's, but a last digit may tell two Sams apart. */
    const char *digit = strpbrk(mz_past_list_mark(cell), "0123456789");
    return (digit && digit[1]) || strchr(cell, ':');
}

bool mz_is_total(const char *cell)
{
    return cell_is_listed(
        cell, ":(0123456789",
        "|total|totals|totalpupils|totalstudents|subtotal|average|count|sum|合计|总计|共计|共|共有|總計|合計|");
}

bool mz_is_name_suffix(const char *cell)
{
    return cell_is_listed(cell, "", "|jr|sr|jnr|snr|ii|iii|iv|");
}

const char *mz_past_list_mark(const char *cell)
{
    const char *number = cell + (*cell == '('), *past = number + strspn(number, "0123456789");
    mz_span rest = {past, strlen(past)};
    uint32_t mark = rest.length > 0 ? mz_take_character(&rest) : 0;
    bool marked = past > number
                      ? mz_is_among((int)mark, ".):- ") || mark == 0x3001 || mark == 0xff0e || mark == 0xff09
                      : mz_is_among((int)mark, "-*") || mark == 0x2022 || mark == 0xb7 || mark == 0x2013;
    if (past > number && mz_is_chinese(mark))
        return past;
    return marked ? rest.text + strspn(rest.text, " -") : cell;
}
