mousemaze_qt_tests(ui mousemaze_ui)
