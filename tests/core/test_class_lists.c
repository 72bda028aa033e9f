/* Class lists as teachers have them. */
#include "support/check.h"

#include "base/buffer.h"
#include "base/random.h"
#include "frontend/class_list.h"

static mz_class_list list;
static maze_error error;

static maze_status read_column(const char *text, const char *column)
{
    mz_class_list_free(&list);
    return mz_read_class_list(text, strlen(text), column, &list, &error);
}

/* With a slash after each. */
static void expect_names(const char *expected)
{
    mz_buffer names = {0};
    for (size_t i = 0; i < list.count; i++) {
        mz_buffer_add_text(&names, list.pupils[i].name);
        mz_buffer_add_text(&names, "/");
    }
    assert_string_equal(mz_buffer_text(&names), expected);
    mz_buffer_free(&names);
}

static void expect(const char *text, const char *names)
{
    if (read_column(text, NULL) != MAZE_OK)
        fail_msg("status %d for: %s", error.status, text);
    expect_names(names);
}

static void reads_a_name_to_a_line(void **state)
{
    (void)state;
    expect("Jo", "Jo/");
    expect("\xef\xbb\xbfJosé\r\n\r\n  Mary-Jane   O'Neil \r\n王小明\r\nJo\r\nJo",
           "José/Mary-Jane O'Neil/王小明/Jo/Jo/");
    assert_int_equal(list.skipped.count + list.turned.count + list.unmarked.count + list.columns[0], 0);
    expect("Ann\xc2\xa0Lee\rBo\xe2\x80\x8b\r王\xe3\x80\x80明\r", "Ann Lee/Bo/王明/");
    expect("Ann\nChild\nLast\nSam 2\nCallista\n", "Ann/Child/Last/Sam 2/Callista/");
    expect("<b>Al</b> & \"Bo\"\n%1\\n\n", "<b>Al</b> & \"Bo\"/%1\\n/");
    expect("Ann,\nBob,\n", "Ann/Bob/");
    expect("Ann;\nBob;\n", "Ann/Bob/");
    expect("Sam 1\nSum Yi\nSam 2\n", "Sam 1/Sum Yi/Sam 2/");
    expect("Ann 3B\nBob 3B\n", "Ann 3B/Bob 3B/");
    expect("Names\nAnn\nBob", "Ann/Bob/");
    expect("First Name\nAnn Lee\nBob", "Ann Lee/Bob/");
}

static void says_what_it_changed(void **state)
{
    (void)state;
    expect("Class 3B\n\n1. Ann\n2) Bob\n3、王小明\n• Cy\n-----\nTotal: 4\n", "Ann/Bob/王小明/Cy/");
    assert_int_equal(list.skipped.count, 3);
    assert_string_equal(list.skipped.first_text, "Class 3B");
    assert_int_equal(list.unmarked.count, 4);
    assert_int_equal(list.unmarked.first_line, 3);

    expect("Ann\nSmith, John\nvan der Berg, Mia\nLuther King, Jr.\n",
           "Ann/John Smith/Mia van der Berg/Luther King, Jr./");
    assert_int_equal(list.turned.count, 2);
    assert_string_equal(list.turned.first_text, "Smith, John");

    expect("Ann, Bob, Cy", "Ann/Bob/Cy/");
    assert_true(list.on_one_line);
    expect("王小明 李华 张伟", "王小明/李华/张伟/");
    expect("王 明", "王明/");
    expect("王小明、李华", "王小明/李华/");
}

static void finds_the_column(void **state)
{
    (void)state;
    expect("Student ID,Parent name,Student's Name\n7,Pat Lee,\"Lee, Ann\"\n,,\n8,Sam Ray,\n9,Al,Bob\n",
           "Ann Lee/Bob/");
    assert_int_equal(list.columns[0], 3);
    assert_string_equal(list.headings[0], "Student's Name");
    assert_int_equal(list.skipped.first_line, 4);
    expect("Surname;First name;Age\nLee;Ann;7\n;Bob;8\n", "Ann Lee/Bob/");
    assert_int_equal(list.columns[1], 1);
    expect("Name,Surname\nAnn,Lee\nBob Ray,Ray\n", "Ann Lee/Bob Ray/");
    expect("Name,First name\nLee,Ann\nBob Ray,Bob\n", "Ann Lee/Bob Ray/");
    expect("三年级二班名单\n学号，姓名，性别\n1，王小明，男\n合计，1\n", "王小明/");
    expect("姓,名\n王,小明\n欧阳,修\n", "王小明/欧阳修/");
    expect("学号 姓名 性别\n1 王小明 男\n", "王小明/");
    expect("Name      Age\nAnn Lee   7\n", "Ann Lee/");
    expect("Name list\nAnn Lee\n", "Ann Lee/");
    expect("| Name | Age |\n|---|---|\n| Ann | 7 |\n", "Ann/");
    expect("sep=;\nName;Note\nAnn;\"two\nlines; \"\"quoted\"\"\"\nName;Note\nBob;7;late\n", "Ann/Bob/");
    expect("Student,Name\n17,Ann\n", "Ann/");
    expect("Teacher:,Ms Ray\nPupil,Age\nAnn,7\n", "Ann/");
}

static void does_without_a_header(void **state)
{
    (void)state;
    expect("1,Ann Lee,F,ann@example.org\n2,Bob Ray,M,bob@example.org\n", "Ann Lee/Bob Ray/");
    assert_int_equal(list.columns[0], 2);
    expect("Ann\tLee\nBob\tRay\n", "Ann Lee/Bob Ray/");
    expect("Ann,Oak\nBob,Oak\nCy,Oak\nDi,Oak\n", "Ann/Bob/Cy/Di/");
    expect("Smith, John;3B\nLee, Ann;3B\n", "John Smith/Ann Lee/");
    expect("王小明,男\n李华,女\n", "王小明/李华/");
    expect("1 王小明 男\n2 李华 女\n", "王小明/李华/");
    expect("王 明\n李小华\n张 伟\n", "王明/李小华/张伟/");
    expect("García López, María José\nVan Dyke, Jo Ann\n", "María José García López/Jo Ann Van Dyke/");
    expect("Oppilas,Ikä\nAino,7\nEero,8\n", "Aino/Eero/");
    assert_string_equal(list.headings[0], "Oppilas");
}

static void takes_the_column_asked_for(void **state)
{
    (void)state;
    const char *text = "Name,Known as,Age\nAnnabel Lee,Ann,7\n";
    assert_ok(read_column(text, "known AS"));
    expect_names("Ann/");
    assert_ok(read_column(text, "2"));
    expect_names("Ann/");
    assert_int_equal(read_column(text, "4"), MAZE_UNKNOWN_FIELD);
    assert_int_equal(read_column(text, "Nick"), MAZE_UNKNOWN_FIELD);
}

static void refuses_what_it_would_have_to_guess(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        maze_status status;
        int line;
    } cases[] = {{" \n,,\n", MAZE_EMPTY_FILE, 0},
                 {"Name,Age\n", MAZE_EMPTY_FILE, 0},
                 {"Ann\nJos\xe9\n", MAZE_BAD_ENCODING, 2},
                 {"Name,Age\n\"Ann,7\nBob,8\n", MAZE_BAD_CHARACTER, 2},
                 {"Name,Age\nAnn,7\nSmith, John,8\n", MAZE_ROW_LENGTH, 3},
                 {"姓名,性别,姓名,性别\n王明,男,李华,女\n", MAZE_REPEATED_FIELD, 0},
                 {"Ann,Bob,Cy\nDi,Ed,Flo\n", MAZE_REPEATED_FIELD, 0},
                 {"Ann Lee,Pat Lee\nBob Ray,Sam Ray\n", MAZE_REPEATED_FIELD, 0},
                 {"1,2\n3,4\n", MAZE_MISSING_FIELD, 0}};
    for (size_t i = 0; i < MZ_COUNT(cases); i++) {
        assert_int_equal(read_column(cases[i].text, NULL), cases[i].status);
        assert_int_equal(error.line, cases[i].line);
        assert_null(list.pupils);
    }
    assert_int_equal(mz_read_class_list("PK\3\4\0", 5, NULL, &list, NULL), MAZE_NOT_TEXT);
    assert_int_equal(mz_read_class_list("", MZ_LARGEST_CLASS_LIST + 1, NULL, &list, NULL),
                     MAZE_FILE_TOO_LARGE);
    mz_buffer text = {0};
    for (int i = 0; i < MZ_MOST_PUPILS; i++)
        mz_buffer_add_text(&text, "Al\n");
    assert_ok(read_column(text.bytes, NULL));
    mz_buffer_add_text(&text, "Al\n");
    assert_int_equal(read_column(text.bytes, NULL), MAZE_TOO_MANY_ITEMS);
    memset(text.bytes, 'a', MZ_NAME_SIZE);
    assert_int_equal(read_column(text.bytes, NULL), MAZE_TEXT_TOO_LONG);
    for (size_t i = 0; i < text.size; i++)
        text.bytes[i] = i + 1 < text.size ? ',' : 'a';
    assert_int_equal(read_column(text.bytes, "1"), MAZE_TOO_LARGE);
    mz_buffer_free(&text);
}

static void reads_utf16(void **state)
{
    (void)state;
    static const char bytes[] = "\xff\xfe\xd3\x59\x0d\x54\t\0I\0D\0\r\0\n\0J\0o\0s\0\xe9\0\t\0007\0";
    mz_class_list_free(&list);
    assert_ok(mz_read_class_list(bytes, sizeof bytes - 1, NULL, &list, NULL));
    expect_names("José/");
}

#define ANY(choices) (choices)[mz_random_below(&random, MZ_COUNT(choices))]

/* The oracle is the list that the table was written from. */
static void any_spreadsheet_gives_back_its_names(void **state)
{
    (void)state;
    static const char *const names[] = {"Jo", "Mary-Jane O'Neil", "José", "王小明", "Zoë Åberg", "Ирина"};
    static const char *const headings[] = {"Name", "PUPIL NAME", "full_name", "姓名", "学生姓名", "Student"};
    static const char *const others[][2] = {
        {"Age", "7"}, {"Parent name", "Pat Lee"}, {"性别", "女"}, {"Notes", ""}};
    static const char *const separators[] = {",", ";", "\t", "|", ", "}, *const ends[] = {"\n", "\r\n", "\r",
                                                                                          "\n\n"};
    for (uint64_t seed = 0; seed < 500; seed++) {
        mz_random random = mz_random_from(seed);
        const char *separator = ANY(separators), *end = ANY(ends), *quote = seed % 3 ? "" : "\"";
        uint32_t width = 2 + mz_random_below(&random, 3), place = mz_random_below(&random, width);
        mz_buffer text = {0}, expected = {0};
        mz_buffer_add_text(&text, seed % 4 ? "" : "Oak class, 2026\n");
        for (uint32_t row = 0, rows = 2 + mz_random_below(&random, 30); row < rows; row++) {
            const char *name = row ? ANY(names) : ANY(headings);
            for (uint32_t column = 0; column < width; column++) {
                const char *parts[] = {quote, column == place ? name : others[column][row > 0], quote,
                                       column + 1 < width ? separator : end};
                for (size_t i = 0; i < MZ_COUNT(parts); i++)
                    mz_buffer_add_text(&text, parts[i]);
            }
            mz_buffer_add_text(&expected, row ? name : "");
            mz_buffer_add_text(&expected, row ? "/" : "");
        }
        expect(text.bytes, expected.bytes);
        mz_buffer_free(&text);
        mz_buffer_free(&expected);
    }
    mz_class_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_a_name_to_a_line),
        cmocka_unit_test(says_what_it_changed),
        cmocka_unit_test(finds_the_column),
        cmocka_unit_test(does_without_a_header),
        cmocka_unit_test(takes_the_column_asked_for),
        cmocka_unit_test(refuses_what_it_would_have_to_guess),
        cmocka_unit_test(reads_utf16),
        cmocka_unit_test(any_spreadsheet_gives_back_its_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
