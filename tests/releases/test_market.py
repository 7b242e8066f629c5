import io
import zipfile

from releases.town import HOURS, Town, refused, worded

from youju.releases.archive import MOST_BYTES
from youju.releases.market import Market


def opened(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_a_skill_is_exported_and_installed_elsewhere_for_each_tenant_to_enable(town, tmp_path_factory, models):
    town.drop_cases()
    town.released(HOURS, "head")
    content = Market(town.by("head")).export("hours")
    refused("skill_not_found", Market(town.by("head2")).export, "hours")
    # As Windows or a Mac would leave it after a look inside.
    again = {f"hours/{name}": text.replace("\n", "\r\n").encode("utf-8-sig") for name, text in opened(content).items()}
    with Town(tmp_path_factory.mktemp("other"), models) as other:
        other.drop_cases()
        market = Market(other.by("ops"))
        hidden = dict.fromkeys(["__MACOSX/._a", "hours/Thumbs.db"], b"\xff\0")
        ids = [market.install(one, enabled=False).id for one in (content, zipped(again | hidden))]
        first, second = (other.by("ops").show(id).release.change.files for id in ids)
        assert first == second and len(first) == 3
        other.by("ops").withdraw(ids[1])
        other.runtime.catch_up()
        other.move("approve", ids[0], other.by("ops").show(ids[0]).report.concessions)
        other.move("promote", ids[0])
        enabling = Market(other.by("head2")).enable("hours", True).id
        other.runtime.catch_up()
        other.move("approve", enabling, (), 100)
        assert ["九点" in other.ask(subject, "几点开馆").text for subject in ("head", "head2")] == [False, True]
    refused("not_an_admin", Market(town.by("head")).offer_to_all, "hours", "1")
    offered = Market(town.by("ops")).offer_to_all("hours", "1")
    assert offered.tenant is None and "九点" in offered.change.files["skills/hours/SKILL.md"]


def test_an_export_has_the_contract_and_nothing_of_a_tenants_and_a_listing_counts_its_own(town):
    town.released(worded("本馆的话"), "head")
    town.ask("head"), town.ask("head"), town.ask("head2")
    town.count_turns()
    market = Market(town.by("head"))
    assert "本馆的话" not in "".join(opened(market.export("loans")).values())
    assert {"actions/waive_fine.yaml", "cases/waive_fine.yaml"} < opened(market.export("waive_fine")).keys()
    assert "most_renewals: 2" in opened(market.export("renewal_diagnosis"))["skill.yaml"]
    own, shared = ({one.name: one for one in Market(town.by(by)).listings()} for by in ("head", "ops"))
    assert (own["loans"].uses, shared["loans"].uses, own["loans"].cases, own["waive_fine"].risk) == (2, 3, 1, "L3")
    assert own["loans"].version != shared["loans"].version and own["my_tasks"].version == shared["my_tasks"].version
    assert "Nothing is changed" in refused(
        "change_invalid", Market(town.by("ops")).install, market.export("waive_fine")
    )


def test_an_unsafe_archive_is_refused(town):
    market = Market(town.by("ops"))
    good = opened(content := market.export("loans"))
    link = zipfile.ZipInfo("actions/x.yaml")
    link.external_attr = 0o120777 << 16
    extras = ["demo/data.py", "../x.yaml", "/etc/x", "ontology.yaml", "skills/other/SKILL.md", link]
    for archive in (
        *(zipped(good | {name: "title: x"}) for name in extras),
        zipped(good | {"actions/x.yaml": " " * MOST_BYTES}),
        zipped(good | {"skill.yaml": "format: 2\nname: loans"}),
        zipped(good | {"skills/loans/SKILL.md": "---\n---"}),
        zipped(good, zipfile.ZIP_LZMA),
        zipped({}),
        content[:100] + bytes(50) + content[150:],
        content + bytes(MOST_BYTES),
        b"not a zip",
    ):
        refused("archive_invalid", market.install, archive)
    assert town.by("ops").releases() == []
