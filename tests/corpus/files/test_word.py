"""The documents are written as XML, in the shapes that Word gives it, and not by the library that reads them."""

import io
import zipfile

import pytest

from mwp_allennlp.corpus.problem_file import read_upload
from mwp_allennlp.errors import LimitError, MwpError

A, B = "A crate holds 24 tins. How many are in 5 crates?", "What is 15% of 60?"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
SPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="{OFFICE}/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"'
)
STYLES = """<w:style w:type="paragraph" w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:type="paragraph" w:styleId="Sum"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>"""
NUMBERING = """<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2."/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="11"/></w:lvlOverride></w:num>"""
PICTURE = "<w:r><w:drawing><a:graphic><a:blip/></a:graphic></w:drawing></w:r>"


def document(body):
    kinds = {"document": "document.main", "styles": "styles", "numbering": "numbering"}
    prefix = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(f'<Override PartName="/word/{k}.xml" ContentType="{prefix}.{v}+xml"/>' for k, v in kinds.items())

    def links(**targets):
        listed = (
            f'<Relationship Id="{k}" Type="{OFFICE}/relationships/{k}" Target="{v}"/>' for k, v in targets.items()
        )
        return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(listed)}</Relationships>'

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", f'<Types xmlns="{PACKAGE}/content-types">{types}</Types>')
        archive.writestr("_rels/.rels", links(officeDocument="word/document.xml"))
        archive.writestr("word/_rels/document.xml.rels", links(styles="styles.xml", numbering="numbering.xml"))
        archive.writestr("word/document.xml", f"<w:document {SPACES}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/styles.xml", f"<w:styles {SPACES}>{STYLES}</w:styles>")
        archive.writestr("word/numbering.xml", f"<w:numbering {SPACES}>{NUMBERING}</w:numbering>")
    return file.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*pieces, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(p if p.startswith('<') else run(p) for p in pieces)}</w:p>"


def item(*pieces, depth=0, number=1):
    return paragraph(*pieces, properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>')


def table(*rows):
    cells = ("".join(f"<w:tc>{c if c.startswith('<') else paragraph(c)}</w:tc>" for c in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def math(tag, *pieces, **parts):
    inside = "".join(p if p.startswith("<") else f"<m:r><m:t>{p}</m:t></m:r>" for p in pieces)
    return f"<m:{tag}>{inside}{''.join(math(name, part) for name, part in parts.items())}</m:{tag}>"


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    versions = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    return f"<w:r><mc:AlternateContent>{versions}</mc:AlternateContent></w:r>"


def read(*blocks):
    rows = read_upload("sheet.docx", document("".join(blocks)))
    return [(row.get("id"), row["text"]) if isinstance(row, dict) else (row.id, row.reason) for row in rows]


@pytest.mark.parametrize(
    "blocks",
    [
        [
            paragraph(PICTURE),
            paragraph("Times 5 and 15", properties='<w:pStyle w:val="berschrift1"/>'),
            item(A),
            item(B),
        ],
        [paragraph(PICTURE), paragraph("Show your work."), item(A), paragraph("Answer: ____"), paragraph(), item(B)],
        [paragraph(text, properties='<w:pStyle w:val="Sum"/>') for text in (A, B)],
        [table(["Name:", "", "Date:", ""]), paragraph(f"1. {A}", "<w:r><w:br/></w:r>", f"2. {B}")],
        [table([item(A), item(B)])],
        [table(["1", A, "2", B])],
        [table(["1.", A, ""], ["2.", B, ""])],
        [table(["#", "Problem", "Work"], [item(), A, ""], [item(), B, ""])],
        [f"<w:sdt><w:sdtContent>{item(A)}</w:sdtContent></w:sdt>", paragraph(text_box(item(B)))],
        [
            item(A),
            item(f"<w:del>{run('Gone')}</w:del>").replace("</w:pPr>", "<w:rPr><w:del/></w:rPr></w:pPr>"),
            item(B),
        ],
        [item(A), item(B), paragraph("Answer Key"), item("120", number=2), item("9", number=2)],
    ],
)
def test_a_sheet_gives_its_problems_with_their_numbers(blocks):
    assert read(*blocks) == [("1", A), ("2", B)]


def test_levels_restarts_and_data_tables():
    assert read(
        item("Pens are priced like this."),
        table(["Colour", "Price"], ["Red", "$2"], ["Blue", "$3"]),
        item("What do 4 red pens cost?", depth=1),
        item("What do 5 blue pens cost?", depth=1),
        item(A, number=2),
        item(B, number=2),
        paragraph("Round to the nearest ten."),
    ) == [
        (
            "1",
            "Pens are priced like this. Colour, Price; Red, $2; Blue, $3. "
            "(a) What do 4 red pens cost? (b) What do 5 blue pens cost?",
        ),
        ("11", A),
        ("12", f"{B} Round to the nearest ten."),
    ]


HALF = math("f", num="1", den="2")
RAISED, LOWERED = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (math("oMath", "3", HALF), "3 1/2"),
        (run("3") + math("oMath", HALF), "3 1/2"),
        (math("oMath", "6÷", HALF), "6÷(1/2)"),
        (run("6 ÷ ") + math("oMath", HALF), "6 ÷ (1/2)"),
        (math("oMath", HALF, "𝑥"), "(1/2)x"),
        (math("oMath", math("f", num="x+1", den="2x")), "(x+1)/(2x)"),
        (math("oMath", math("sSup", e=math("d", e="1+2"), sup="n-1")), "(1+2)^(n-1)"),
        (math("oMath", math("rad", deg="", e="49"), "+", math("rad", deg="3", e="8")), "√49+∛8"),
        (run("2") + run("1", RAISED) + run("0", RAISED), "2^10"),
        (run("the 2") + run("nd", RAISED), "the 2nd"),
        (run("3") + run("1", RAISED) + run("/") + run("2", LOWERED), "3 1/2"),
        (f"<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins>{run('7')}</w:ins>" + run("1", "<w:vanish/>"), "7"),
        (f"<w:hyperlink>{run('7')}</w:hyperlink><w:sdt><w:sdtContent>{run('5')}</w:sdtContent></w:sdt>", "75"),
        (run("3") + '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' + run("4"), "3×4"),
    ],
)
def test_typeset_maths_is_written_on_one_line(content, text):
    assert read(item("What is ", content, "?")) == [("1", f"What is {text}?")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PICTURE, "a picture"),
        ("<w:r><w:object/></w:r>", "an embedded object"),
        (math("oMath", math("nary", e="x")), "a sum or integral"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F081"/></w:r>', "a symbol font"),
        (r"<w:r><w:instrText> EQ \f(1,2)</w:instrText></w:r>", "an equation field"),
    ],
)
def test_what_cannot_be_read_refuses_its_problem_and_no_other(content, cause):
    for blocks in ([item("Add 3 to ", content)], [item("Add 3 to this."), paragraph(content)]):
        (label, reason), other = read(*blocks, item(B))
        assert (label, other) == ("1", ("2", B)) and cause in reason


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.docx", document(item(A))[:-60], "damaged"),
        ("a.docx", document("<w:p>"), "damaged"),
        ("a.xlsx", document(item(A)), "not Excel's"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "has a password"),
        ("a.doc", b"", r"save it as \.docx"),
        ("a.xls", b"", r"save it as \.xlsx"),
        ("a.pdf", b"", "a PDF is not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_opened_names_the_cause(name, data, cause):
    with pytest.raises(MwpError, match=f"{name}: .*{cause}"):
        list(read_upload(name, data))


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr("mwp_allennlp.corpus.files.office.MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(LimitError, match="1,000 bytes"):
        read(item(A))
