"""Rosters as schools' systems export them: each pupil's name is printed, and nothing else is."""

import re

from program import ProgramTest, lines
from workbooks import links, rows_of, workbook, workbook_parts, zipped

RECIPE = "kind: calcudoku\nsize: 4\nlevel: medium\ncount: 1\nseed: 1\npupils: {}\n"
BOTH = ["Ida Voss", "Raj Nair"]
INVERTED = ["Voss, Ida", "Nair, Raj"]


class RosterTest(ProgramTest):
    def prepare(self, roster, name="class.csv"):
        (self.folder / name).write_bytes(roster.encode() if isinstance(roster, str) else roster)
        (self.folder / "r.lock").unlink(missing_ok=True)
        self.write("r.yaml", RECIPE.format(name))

    def build(self, roster, name="class.csv"):
        """The puzzles, and the warnings."""
        self.prepare(roster, name)
        result = self.run_program("build", "r.yaml", "--json")
        return lines(result.stdout), "".join(re.findall(r".*warning: .*\n(?:  .*\n)*", result.stderr))

    def assert_reads(self, roster, names, *warned, name="class.csv"):
        with self.subTest(roster[:200]):
            puzzles, warnings = self.build(roster, name)
            self.assertEqual([puzzle["pupil"] for puzzle in puzzles], names)
            self.assertEqual(bool(warnings), bool(warned), warnings)
            for part in warned:
                self.assertIn(part, warnings)

    def assert_refused(self, roster, message, name="class.csv"):
        with self.subTest(roster[:200]):
            self.prepare(roster, name)
            said = self.refusal("build", "r.yaml")
            self.assertIn(message, said)
            self.assertEqual(said.count("error: "), 1, said)
            self.assertFalse((self.folder / "out").exists())


class Columns(RosterTest):
    def test_no_other_column_is_printed(self):
        self.assert_reads("Legal Forename,Legal Surname,Medical,Parent Name,Born\n"
                          "Ida,Voss,Asthma,Greta,04/05/2016\nRaj,Nair,,Anil,09/10/2016\n", BOTH)
        for pdf in ("out/r.pdf", "out/r-answers.pdf"):
            self.assertNotRegex(self.tool("pdftotext", pdf, "-"), "Asthma|Greta|2016")

    def test_both_halves_of_a_name_are_found_in_each_language(self):
        for header in ("Legal Last Name,Legal First Name", "Student's surname,Student's forename(s)",
                       "Last_Name,First_Name", "Preferred Surname,Preferred Forename", "Familienname,Rufname",
                       "Name des Kindes,Vorname(n)", "NOM DE FAMILLE,PRÉNOM(S)", "Nom de l’élève,Prénom de l’élève",
                       "Nom,Prénom 1", "Apellido(s),Nombre", "Apellidos del alumno,Nombre del alumno"):
            self.assert_reads(f"{header},ID\nVoss,Ida,1\nNair,Raj,2\n", BOTH)
        self.assert_reads("Nombre;Primer apellido;Segundo apellido\nEva;Gil;Soto\nLuz;Paz;\n",
                          ["Eva Gil Soto", "Luz Paz"])
        self.assert_reads("name\tlongName\tforeName\tgender\nVossIda\tVoss\tIda\tf\nNairRaj\tNair\tRaj\tm\n", BOTH)
        self.assert_reads("Vorname;Name\nJan;Jansen\nIda;Voss\n", ["Jan Jansen", "Ida Voss"])
        self.assert_reads("Legal Forename,Preferred Forename,Surname\nIdalia,Ida,Voss\nRaj,,Nair\n", BOTH)

    def test_a_whole_name_in_one_cell_is_printed_as_it_stands(self):
        for header in ("Surname, Forename", "Name, Vorname", "Nom et prénom", "Apellidos y nombre", "LastFirst",
                       "Schüler*in", "Élèves", "Alumno/a", "Name of child"):
            self.assert_reads(f"Autumn term\n{header};Reg\nVoss, Ida;4B\nNair, Raj;4B\n", INVERTED)
        self.assert_reads('Name,Surname\n"Voss, Ida",Voss\n"Nair, Raj",Nair\n', INVERTED)

    def test_plain_headings_outrank_the_others(self):
        for header in ("Name,Preferred Forename,Legal Surname", "Student,Legal Forename,Legal Surname",
                       "Name,Known as,Class name"):
            self.assert_reads(f"{header}\nIda Voss,Idy,Voss\nRaj Nair,Raju,Nair\n", BOTH)
        self.assert_reads("Display name,First name,Last name\nIdy,Ida,Voss\nRaju,Raj,Nair\n", BOTH)

    def test_columns_with_no_heading_for_the_name_are_refused(self):
        for roster in ("Candidate,Needs\nIda Voss,Dyslexia\n", "Voss,Ida,04/05/2016\nNair,Raj,09/10/2016\n",
                       "Ida Voss,Dyslexia\nRaj Nair,Asthma\n", "Ida Voss, nut allergy\nRaj Nair\n",
                       "Ida Voss, ADHD\nRaj Nair\n", "Voss, Ida, Girl\nNair, Raj, Boy\n",
                       '"Voss, Ida",Asthma\n"Nair, Raj",None\n', "Ida Voss|Asthma\nRaj Nair|None\n",
                       "Ida Voss    Asthma\nRaj Nair    None\n", "Pupils,\nNeeds,Who\nAsthma,Ida\n"):
            self.assert_refused(roster, "no header says which is the name")
        self.assert_refused("Medical needs\nAsthma\nNone\n", "has no column of names")
        self.assert_refused("Student,Mark\n2016001,7\n2016002,9\n", "names no pupil")

    def test_a_comma_that_may_start_a_note_draws_a_warning(self):
        self.assert_reads("Voss, Ida\nNair, Raj\n", INVERTED)
        self.assert_reads("King, Leo, Jr.\n", ["King, Leo, Jr."])
        self.assert_reads("Gil Soto, Eva\n", ["Gil Soto, Eva"], "printed whole")
        self.assert_reads("Name\nGil Soto, Eva\n", ["Gil Soto, Eva"])

    def test_a_comma_with_no_space_is_in_a_name_only_between_a_surname_and_a_first_name(self):
        for roster in ("Ida,Oak\nRaj,Oak\n", "Ida,Girl\nRaj,Boy\n", "Ida,F\nRaj,M\n", "Who,Needs\nIda,Glasses\n",
                       "Ida,Urdu\nRaj\nBo\n",
                       "Ida Voss,Urdu\nRaj Nair,Polish\n",
                       "Ida, Asthma\nRaj, Diabetes\n", "Ida Voss, Asthma\nRaj Nair\nBo Li\n"):
            self.assert_refused(roster, "no header says which is the name")
        self.assert_reads("Voss,Ida\nNair,Raj\n", ["Voss,Ida", "Nair,Raj"], "printed whole")
        self.assert_reads('Name\n"Gil Soto,Eva"\n', ["Gil Soto,Eva"])

    def test_a_note_beside_a_name_is_not_printed(self):
        for note in (" - nut allergy", " – Asthma", " (sits at the front)", " [SEN]", " *", " <raj@example.org>",
                     " (2016001)", " / LRS"):
            self.assert_reads(f"Ida Voss\nRaj Nair{note}\n", BOTH, "class.csv:2", "note beside `Raj Nair`")
        self.assert_reads("*Ida Voss\n**Raj Nair**\n", BOTH, "note beside")
        self.assert_reads("Forename,Surname\nIda,Voss\nRaj - shy,Nair\n", BOTH, "note beside `Raj Nair`")
        self.assert_reads(workbook(rows_of("Ida Voss (shy)\nRaj Nair")), BOTH, "note beside `Ida Voss`")
        for row in ("Bo Li nut allergy", "Bo Li SEN", "Bo Li TDAH", "Raj sits at the front"):
            self.assert_reads(f"Name\nIda Voss\nRaj Nair\n{row}\n", BOTH, f"not seem to be a pupil: `{row}`")

    def test_what_may_be_a_note_or_part_of_a_name_is_printed_with_a_warning(self):
        for name in ("Bo (B)", "Robert (Bob) Lee", "Bo LI - HOLM", "Bo Li, Urdu", "Bo li", "Autumn 2026"):
            self.assert_reads("\n".join([*BOTH, name]), [*BOTH, name], f"printed as it stands: `{name}`")
        self.assert_reads("Oak\n\nIda Voss\nRaj Nair\n", ["Oak", *BOTH], "printed as it stands: `Oak`")

    def test_the_childs_name_is_taken_and_not_the_parents(self):
        for roster in ("Name,Child's name\nGreta Voss,Ida Voss\nAnil Nair,Raj Nair\n",
                       "Student,First name,Last name\nIda Voss,Greta,Voss\nRaj Nair,Anil,Nair\n",
                       "Name,Vorname,Name des Kindes,Vorname des Kindes\nVoss,Greta,Voss,Ida\nHolm,Pia,Nair,Raj\n"):
            self.assert_reads(roster, BOTH, "the names come from the column")
        for other in ("Yes", "rnair", "S 1042", ""):
            self.assert_reads(f"Name,Student\nRaj Nair,{other}\n", ["Raj Nair"])
        self.assert_reads("Name,Student\nIda Voss,Full Time\nRaj Nair,Full Time\n", BOTH)
        self.assert_reads("Name,Pupil name\nIda Voss,Idalia Voss\nRaj Nair,Rajesh Nair\n", BOTH)

    def test_a_second_line_in_a_name_draws_a_warning(self):
        self.assert_reads('Name,Note\n"Ida\nVoss",\nRaj Nair,"two\nlines"\n', BOTH, "class.csv:2", "several lines")

    def test_a_stray_comma_cannot_push_a_note_into_the_name(self):
        self.assert_refused("Note,Name\nShy, Deaf,Ida Voss\n", "class.csv:2: error: this row has more cells")
        self.assert_reads("Name,Reg\nVoss, Ida,4B\n", ["Voss"], "its name is read as `Voss`")


class Rows(RosterTest):
    def test_the_rows_that_a_grade_book_adds_are_named_and_left_out(self):
        self.assert_reads('Student,ID,Fractions\n,,Muted\n  Points Possible,,20\n"Voss, Ida",7,18\n"Nair, Raj",8,15\n'
                          '"Student, Test",9,\n', INVERTED, "`Points Possible` (row 3) and `Student, Test` (row 6)")
        self.assert_reads("Last Name,First Name,Fractions\nDate,,3 May\nPoints,,20\nClass average,,16\n"
                          "Voss,Ida,18\nNair,Raj,15\n", BOTH, "left out 3 rows")
        for foot in ("Total", "Total: 2", "2 pupils", "Mean", "Moyenne de la classe", "Durchschnitt", "Promedio",
                     "Printed on 3 May", "Page 1 of 1", "#REF!", "ida@example.org", "04/05/2016",
                     "Max,18\nMin,15\nAverage", "Étudiant test", "Moy. de la classe", "Ø"):
            self.assert_reads(f"Name,Mark\nIda Voss,18\nRaj Nair,15\n{foot}\n", BOTH, "left out")

    def test_titles_teachers_and_other_tables_are_left_out(self):
        self.assert_reads("Class 4B\n\nIda Voss\nRaj Nair\n", BOTH, "`Class 4B`")
        self.assert_reads("Name,Reg,Sex\nIda Voss,4B,F\nRaj Nair,4B,M\n\nDo not leave this lying about\n", BOTH,
                          "`Do not leave")
        self.assert_reads("Name,Reg,Sex\nIda Voss,4B,F\n\nRaj Nair\n", BOTH)
        self.assert_reads("Name\tJoined\tRole\nPia Holm\t9:00\tOrganizer\nIda Voss\t9:01\tAttendee\n"
                          "Raj Nair\t9:02\tAttendee\n\nActivities\nName\tReaction\nIda Voss\tLike\n",
                          BOTH, "`Pia Holm`")
        self.assert_reads("Name,Reg\nIda Voss,4A\n\nOak\nName,Reg\nRaj Nair,4B\n", BOTH, "`Oak`")

    def test_a_footer_in_unusual_words_is_left_out_or_named(self):
        table = "Name,Born,Mark\nIda Voss,04/05/2016,3\nRaj Nair,09/10/2016,\n"
        for foot in ("Pass rate,,80", "Std Dev,,3", "Late arrivals", "Please hand this to the office", "0\n0\n0",
                     "\nAllergies\nBo Li"):
            self.assert_reads(f"{table}{foot}\n", BOTH, "left out")
        self.assert_reads(table + "Bo Li\n", [*BOTH, "Bo Li"], "printed as it stands: `Bo Li`")
        self.assert_reads("Mrs Holm's class\nIda Voss\nRaj Nair\n", BOTH, "left out")

    def test_a_test_student_does_not_end_the_table(self):
        self.assert_reads("Surname,Forename\nVoss,Ida\n\nStudent,Test\nNair,Raj\n", BOTH, "`Test Student`")

    def test_a_pupil_with_a_row_for_each_piece_of_work_gets_one_sheet(self):
        self.assert_reads("Name,Email,Task\nIda,i@example.org,A\nIda,j@example.org,A\nIda,i@example.org,B\n",
                          ["Ida", "Ida"], "class.csv:4: warning: left out 1 row")

    def test_too_many_rows_or_columns_are_refused(self):
        for roster in ("Ida\n" * 25_001, "Name" + ",a" * 5_000 + "\nIda\n"):
            self.assert_refused(roster, "past the limit of 25,000 rows or 5,000 columns")

    def test_names_that_look_like_labels_are_pupils(self):
        names = ["Max", "Kimiko Date", "Mark", "Ann Child", "Page", "Sam 2", "Pupil 3", "Pupil A", "Table 4", "Al",
                 "Leo King, Jr.", "A. Child", "Media Aziz", "Art", "Max List", "Mark Page", "Eva de la Cruz",
                 "Jo d'Arcy", "sam lee", "Amit SEN", "Asma", "Anne-Marie", "Min"]
        self.assert_reads("\n".join(names), names)
        self.assert_reads("Name,Mark\nIda,3\nMax,4\nTotal,7\n", ["Ida", "Max"], "`Total`")
        self.assert_reads("Name,Level\nYear 3,easy\nYear 4,hard\n", ["Year 3", "Year 4"])
        self.assert_reads("Red group\nBlue group\n", ["Red group", "Blue group"])


class Work(RosterTest):
    def test_size_and_level_are_read_in_each_language(self):
        for roster in ("Vorname;Größe;Schwierigkeit\nIda;5;leicht\nRaj;;Schwer\n",
                       "Kind;Größe;Stufe\nIda;5;einfach\nRaj;;schwer\n",
                       "Élève;Taille;Niveau\nIda;5;facile\nRaj;;hard\n",
                       "Alumno;Tamaño;Nivel\nIda;5x5;Fácil\nRaj;;dificil\n"):
            with self.subTest(roster):
                puzzles, warnings = self.build(roster)
                self.assertEqual([(one["rows"], one["level"]) for one in puzzles], [(5, "easy"), (4, "hard")])
                self.assertEqual(warnings, "")

    def test_a_column_that_looks_like_a_key_and_is_not_used_draws_a_warning(self):
        for heading, value in (("Levle", "easy"), ("Maths level", "hard"), ("Ability", "easy"), ("Sise", "5"),
                               ("Count", "87"), ("Count", "0"), ("Operations", "B+"), ("Opertions", "add"),
                               ("Teach", "Mr Lee"), ("Symmetry", "7"), ("Weeks", "3"), ("Large print", "yes"),
                               ("Niveau", "CM2"), ("Größe", "141"), ("Number of puzzles", "3"), ("Anzahl", "3"),
                               ("Pistas", "sí")):
            self.assert_reads(f"Name,{heading}\nIda,{value}\n", ["Ida"], f"the column `{heading}` is not used")
        self.assert_reads("Name,Level,Difficulty\nIda,easy,hard\n", ["Ida"], "comes from the column `Level`")
        self.assert_reads("Name,Title,County,Age,Grade Level,Language,Count\nIda,Miss,Kent,9,4,Urdu,\n", ["Ida"])


class OtherKeys(RosterTest):
    def test_a_roster_gives_what_a_list_does(self):
        puzzles, warnings = self.build(
            "Name,Kind,Size,Level,Count,Operations,Max clue,Hide operations,Symmetry,Teach\n"
            'Ida,,,,2.0,"add, multiply",12,WAHR,,\nRaj,sudoku,9,easy,3,,,FALSE,none,hidden-single\nBo,,,,,,,,,\n')
        self.assertEqual(warnings, "")
        self.assertEqual([one["pupil"] for one in puzzles], ["Ida"] * 2 + ["Raj"] * 3 + ["Bo"])
        self.write("list.yaml", RECIPE.format("") + """\
  - {name: Ida, count: 2, operations: [add, multiply], max-clue: 12, hide-operations: yes}
  - {name: Raj, kind: sudoku, size: 9, level: easy, count: 3, symmetry: none, teach: hidden-single}
  - Bo
""")
        self.assertEqual(self.json_of("build", "list.yaml"), puzzles)
        self.assertIn("class list sets kind, size, level, teach, operations, max-clue, hide-operations, symmetry and "
                      "count", self.run_program("build", "r.yaml").stdout)

    def test_a_column_that_may_mean_something_else_is_never_read_silently(self):
        names = ["Ida", "Raj", "Bo", "Al", "Cy", "Di"]
        numbered = "".join(f"{number},{name}\n" for number, name in enumerate(names, 1))
        self.assert_reads("Count,Name\n" + numbered, names, "the column `Count` is not used", "`Puzzle count`")
        self.assert_reads("Name,Form,Count\nIda,4B,2\n", ["Ida"] * 2, "the column `Count` sets `count`")
        self.assert_reads("Name,Form,Puzzle count\nIda,4B,2\n", ["Ida"] * 2)
        self.assert_reads("Name,Operations\nIda,add\nRaj,-\n", ["Ida", "Raj"], "class.csv:3", "read as `subtract`")
        self.assert_reads("Name,Count,Count\nIda,2,3\n", ["Ida"] * 2, "keep one of the two")

    def test_a_column_of_tallies_is_left_out(self):
        for heading, values in (("Count", (2, 0, 3)), ("Hints", (1, 0, 3))):
            self.assert_reads("Name,{}\nIda,{}\nRaj,{}\nBo,{}\n".format(heading, *values), ["Ida", "Raj", "Bo"],
                              f"the column `{heading}` is not used")

    def test_a_wrong_cell_is_an_error_at_its_row(self):
        self.assert_refused("Name,Count\nIda,2\nRaj,two\n", "class.csv:3")
        self.assert_refused("Name,Puzzle count\nIda,2\nRaj,0\n", "class.csv:3")
        self.assert_refused("Name,Operations\nIda,add\nRaj,ad\n", "class.csv:3")
        self.assert_refused("Name,Kind,Level,Max clue\nIda,sudoku,easy,20\n", "applies only to calcudoku")


class Workbooks(RosterTest):
    def test_every_sort_of_cell_is_read(self):
        strings = ["<t>Name</t>", '<r><t>Ida</t></r><r><t xml:space="preserve"> </t></r><r><rPr><b/></rPr><t>Voss</t>'
                   "</r><rPh><t>ee-da</t></rPh>"]
        sheet = ('<row r="2"><c r="B2" t="s"><v>0</v></c><c r="AB2" t="inlineStr"><is><t>Size</t></is></c></row>'
                 '<row r="5"><c r="A5" s="1"/><c r="B5" t="s"><v>1</v></c><c r="AB5"><v>5.0</v></c></row>'
                 '<row><c><v>2</v></c><c t="str"><f>C1&amp;D1</f><v>Ra&#106; Nair</v></c></row>')
        puzzles, warnings = self.build(workbook(sheet, strings=strings), "class.xlsx")
        self.assertEqual([(one["pupil"], one["rows"]) for one in puzzles], [("Ida Voss", 5), ("Raj Nair", 4)])
        self.assertEqual(warnings, "")

    def test_it_is_known_by_content_and_read_as_the_teacher_sees_it(self):
        listed = rows_of("Ida Voss\nRaj Nair")
        self.assert_reads(workbook(rows_of("Pia Holm"), "", listed, rows_of("Other"), hidden=1), BOTH,
                          "2 sheets, only `Tab 2` is read")
        prefixed = {name: re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")
                    for name, text in workbook_parts(listed).items()}
        self.assert_reads(zipped(prefixed), BOTH, name="class.xlsx")
        filtered = rows_of("Spring\n\nSurname|Forename\nVoss|Ida\nHolm|Pia\nNair|Raj")
        self.assert_reads(workbook(filtered.replace('r="5"', 'r="5" hidden="1"')), BOTH, "class.csv:5", "1 hidden row")

    def test_a_cover_sheet_is_passed_over(self):
        self.assert_reads(workbook(rows_of("Welcome"), rows_of("Name\nIda Voss\nRaj Nair")), BOTH, "only `Tab 1`")

    def test_a_formula_with_no_result_is_not_taken_for_a_blank(self):
        last = '<row><c><f>B9</f><v/></c></row>'
        self.assert_reads(workbook(rows_of("Name\nIda Voss\nRaj Nair") + last), BOTH, "`=B9`")

    def test_a_mistake_names_its_row(self):
        self.assert_refused(workbook(rows_of("Name|Level\n\nIda|esay")), "class.xlsx:3: error", "class.xlsx")
        self.assert_refused(workbook(rows_of("Ida|Asthma")), "no header says", "class.xlsx")

    def test_another_sort_of_file_gets_one_message(self):
        document = {"_rels/.rels": links(("officeDocument", "word/document.xml")), "word/document.xml": "<document/>"}
        for name, content in (("a.xls", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + bytes(500)), ("a.docx", zipped(document)),
                              ("a.ods", zipped({"content.xml": "<a/>"})), ("a.numbers", zipped({"Index/a.iwa": "a"})),
                              ("b.xls", "<html><table><tr><td>Ida</td></tr></table>"), ("a.rtf", "{\\rtf1\nIda\\\n}")):
            self.assert_refused(content, f"{name}: error: this file is not CSV, plain text or an .xlsx workbook", name)

    def test_a_damaged_workbook_is_refused(self):
        for content in (workbook(rows_of("Ida"))[:300], workbook("<row>"),
                        workbook('<row><c t="s"><v>9</v></c></row>')):
            self.assert_refused(content, "this workbook is damaged", "class.xlsx")

    def test_a_workbook_that_unpacks_past_the_limit_is_refused(self):
        for content in (workbook(" " * (17 << 20)),
                        workbook('<row><c t="s"><v>0</v></c></row>' * 100, strings=[f"<t>{'a' * (1 << 20)}</t>"]),
                        workbook('<row><c r="XFD1"><v>1</v></c></row>' * 1000)):
            self.assert_refused(content, "unpacks past the limit of 16 MB", "class.xlsx")
