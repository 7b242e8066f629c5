from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from support.documents import word

from youju.knowledge.reading import read_passages

NAMESPACES = f'{nsdecls("w")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'


def read(*parts):
    return [(" > ".join(passage.headings), passage.text) for passage in read_passages("a.DOCX", word(*parts))]


def xml(markup):
    def add(document):
        for element in parse_xml(f"<w:body {NAMESPACES}>{markup}</w:body>"):
            document.element.body.sectPr.addprevious(element)

    return add


def run(text, formats=""):
    return f"<w:r><w:rPr>{formats}</w:rPr><w:t>{text}</w:t></w:r>"


def test_headings_and_tables_come_in_order():
    def merge(document):
        document.tables[0].cell(1, 0).merge(document.tables[0].cell(2, 0))
        document.tables[0].cell(1, 2).merge(document.tables[0].cell(2, 2))

    table = [["城市", "岗位", "标准"], ["宁波", "店长", "180"], ["", "店员", ""]]
    bold = xml(f"<w:p>{run('报销', '<w:b/>')}</w:p>")
    assert read("# 手册", "## 差旅", table, merge, bold, "五天内办理。", "## 假期", "一、病假", "须交证明。") == [
        ("手册 > 差旅", "城市：宁波；岗位：店长；标准：180"),
        ("手册 > 差旅", "城市：宁波；岗位：店员；标准：180"),
        ("手册 > 差旅 > 报销", "五天内办理。"),
        ("手册 > 假期 > 一、病假", "须交证明。"),
    ]


def test_automatic_numbers_are_written_out():
    def define(document):
        levels = "".join(
            f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{text}"/>'
            "</w:lvl>"
            for depth, (start, style, text) in enumerate([(10, "chineseCounting", "第%1条"), (1, "decimal", "（%2）")])
        )
        definition = f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'
        listing = '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
        document.part.numbering_part.element.extend(parse_xml(f"<w:n {NAMESPACES}>{definition}{listing}</w:n>"))

    items = [(0, "材料："), (1, "发票"), (1, "行程单"), (0, "时限："), (1, "五天")]
    numbered = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr></w:pPr>{run(text)}</w:p>'
        for depth, text in items
    )
    assert read(define, xml(numbered)) == [
        ("a", "第十条 材料：\n（1） 发票\n（2） 行程单"),
        ("a", "第十一条 时限：\n（1） 五天"),
    ]


def test_changes_are_accepted_and_hidden_or_struck_text_is_left_out():
    changed = f"""<w:p>{run("每班")}<w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>{run("35")}</w:ins>
        {run("40", "<w:strike/>")}{run("待定", "<w:vanish/>")}<w:moveFrom>{run("旧")}</w:moveFrom>{run("元。")}</w:p>"""
    assert read(xml(changed)) == [("a", "每班35元。")]


def test_content_controls_links_and_text_boxes_are_read_once():
    box = f"<w:txbxContent><w:p>{run('框内文字。')}</w:p></w:txbxContent>"
    markup = f"""<w:sdt><w:sdtContent><w:p>{run("面积10m")}{run("2", '<w:vertAlign w:val="superscript"/>')}
        <w:hyperlink>{run("以内。")}</w:hyperlink>
        <w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run("单击输入")}</w:sdtContent></w:sdt>
        <w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>
        </w:p></w:sdtContent></w:sdt>"""
    assert read(xml(markup)) == [("a", "面积10m²以内。"), ("a", "框内文字。")]
