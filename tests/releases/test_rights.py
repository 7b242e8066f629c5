"""No change shows anyone what the rules keep from them."""

import pytest
from releases.town import refused, seen_by, worded

from youju.errors import SetupError
from youju.releases.release import Change

ENDLESS = (
    "{{ 9 ** (count ** 9) }}",
    '{{ "x" * 999999999 if count > 1 }}',
    '{{ "%999999999d" % count }}',
    "{{ who | center(999999999) }}",
    "{{ who.ljust(999999999) }}",
    "{{ who | join(who) }}",
    '{{ who | join("xx") | join("xx") }}',
    "{% for a in rows %}{% if a %}{% for b in rows %}{% endfor %}{% endif %}{% endfor %}",
    "{% set a = who ~ who %}",
    "{% macro f() %}{% endmacro %}",
    "{{ who }}" * 300,
)
FORBIDDEN_TO_ALL = {
    "ontology.yaml": [
        "objects: {loan: {table: accounts}}",
        "objects: {reader: {select: 'SELECT id, 1 AS library_id, name, phone FROM readers'}}",
        "objects: {reader: {owner: {library: id}}}",
        "objects: {reader: {fields: {library_id: {column: '1'}}}}",
        "objects: {reader: {fields: {name: {column: (SELECT MAX(name) FROM accounts)}}}}",
        "objects: {reader: {fields: {library_id: {label: x}}}}",
        "objects: {reader: {fields: {unmapped: {label: x}}}}",
        "objects: {reader: {shared: true, access: {head: {scope: []}}}}",
        "objects: {loan: {relations: {reader: {by: id}}}}",
        "objects: {reader: {$whole: true, label: x, table: readers, fields: {}}}",
        "objects: null",
        "a text",
    ],
    "pack.yaml": [
        "account: {sql: SELECT 1}",
        "roles: {head: {scope: unrestricted}}",
        "tenant: null",
        "eval: {gate: 0}",
    ],
    "backend.yaml": ["defaults: {request: {path: /x}}", "tools: {waive_fine: {access: read}}"],
    "demo/data.py": ["import os"],
    "../pack.yaml": ["title: x"],
    "skills/../../x/SKILL.md": ["---\n---"],
    "terms.yaml": ["a: [", "[" * 400_000, "a: &a [x]\nb: *a", "\0", "#" * 500_001],
    "phrases.yaml": [f"you: '{text}'" for text in (*ENDLESS, "{{ " + "(" * 900 + ")" * 900 + " }}", " " * 20_001)],
    "skills/loans/SKILL.md": ["---\ntools: {loans: {each: '{% for row in rows %}x{% endfor %}'}}\n---"],
}
FORBIDDEN_TO_A_TENANT = {
    "ontology.yaml": [
        "objects: {all: {label: x, table: accounts, owner: {library: library_id}, fields: {}}}",
        "objects: {reader: {fields: {other: {column: (SELECT MAX(name) FROM accounts)}}}}",
        "objects: {reader: {table: readers}}",
        "views: {loan: SELECT 1}",
    ],
    "people.yaml": ["groups: {head: {sql: SELECT id FROM accounts}}"],
    "backend.yaml": ["tools: {waive_fine: {request: {path: /admin}}}", "tools: {peek: {label: x, access: read}}"],
    "actions/waive_fine.yaml": [
        "preconditions: {fined: {needs: SELECT reader_name FROM loan}}",
        "gate: {head: {tool: waive_fine}}",
        "touches: []",
    ],
    "actions/other.yaml": ["title: x"],
    "phrases.yaml": ["channel_words_person: '(a+)+b'"],
    "skills/loans/SKILL.md": [
        "---\nrules: ['(a+)+b']\n---",
        "---\nslots: {why: {type: words, pattern: '(a+)+b'}}\n---",
        "---\ntools: {loans: {call: peek}}\n---",
    ],
    "pack.yaml": ["roles: {reader: {domains: [lending]}}"],
}


@pytest.fixture
def town(town):
    town.drop_cases()
    return town


def test_what_a_change_may_not_do_is_refused_at_once(town):
    for subject, forbidden in (("ops", FORBIDDEN_TO_ALL), ("head", FORBIDDEN_TO_ALL), ("head", FORBIDDEN_TO_A_TENANT)):
        for file, text in ((file, text) for file, texts in forbidden.items() for text in texts):
            said = refused("change_invalid", town.by(subject).submit, Change("x", {file: text}))
            assert str(town.folder) not in said
    assert town.by("ops").releases() == []


def test_a_publisher_reaches_only_their_tenants_releases(town):
    ids = [town.by(subject).submit(Change("x", worded("x"))).id for subject in ("ops", "head", "head2")]
    other = town.by("head2")
    assert [one.id for one in other.releases()] == ids[2:] and len(town.by("ops").releases()) == 3
    for id in ids[:2]:
        for call in (other.show, other.figures, other.approve, other.promote, other.roll_back, other.withdraw):
            refused("release_not_found", call, id)
    refused("not_an_admin", other.submit, Change("x", worded("x"), "1"))
    refused("not_an_admin", other.live, "1")
    refused("not_an_admin", town.by("librarian").releases)


def sees_titles(town, subject):
    reply = town.ask(subject)
    return any(title in reply.text + str(reply.evidence) for title in ("西游记", "水浒传"))


def test_neither_a_trial_nor_a_rollback_gives_back_what_was_taken(town):
    trial = town.approved(worded("试用"), share=100)
    taking = town.released(seen_by("title", "head", "reader") | {"pack.yaml": "title: 新助手"}, "head")
    assert "试用" in town.ask("librarian").text and town.state(trial) == "approved"
    assert [sees_titles(town, one) for one in ("librarian", "head", "librarian2")] == [False, True, True]
    assert town.move("roll_back", taking).keeps
    assert town.office.bundle_of("1").manifest.title == "借阅助手" and not sees_titles(town, "librarian")

    town.move("roll_back", trial)
    giving = town.checked(seen_by("title", "head", "reader", "librarian"), "head")
    refused("release_unaccepted", town.by("deputy").approve, giving.release.id, ["untested"])
    assert town.move("approve", giving.release.id, ["untested", "gives"]).share == 0
    assert not sees_titles(town, "librarian")
    town.move("promote", giving.release.id)
    assert sees_titles(town, "librarian")


def test_what_the_app_takes_away_no_tenant_keeps_or_gives_back(town):
    (own := town.folder / "second").mkdir()
    (own / "ontology.yaml").write_text(seen_by("title", "librarian", "head")["ontology.yaml"])
    town.configure('tenants = {2 = "second"}')
    town.released(seen_by("title", "librarian", "head", "reader"), "head")
    town.released(seen_by("title", "head", "reader"))
    assert [sees_titles(town, one) for one in ("librarian", "librarian2", "head")] == [False, False, True]
    (fault,) = town.checked(seen_by("title", "librarian", "head"), "head").report.faults
    assert "a tenant cannot give what the app denies" in fault


def test_a_tenant_cannot_get_round_a_rule_through_a_related_field(town):
    town.edit("ontology.yaml", "{label: 姓名}", "{label: 姓名, roles: [reader, librarian, head]}")
    (fault,) = town.checked(seen_by("reader_name", "reader", "librarian", "head", "ops"), "head").report.faults
    assert "reader_name.roles: ops" in fault


@pytest.mark.parametrize(
    ("select", "refused"),
    [
        ("SELECT name, phone FROM reader r WHERE about(r) AND phone IS NOT NULL", False),
        ("SELECT name, SUBSTRING(phone, 1, 8) AS phone FROM reader r WHERE about(r)", True),
        ("SELECT name FROM (SELECT name, phone AS p FROM reader r WHERE about(r)) x WHERE p LIKE '1390%'", True),
        ("SELECT name FROM reader r WHERE about(r) AND '13900000001' IN (SELECT phone FROM reader)", True),
    ],
)
def test_a_tenants_query_cannot_spell_out_a_masked_field(town, select, refused):
    skill = f'---\ntools: {{more: {{label: 更多, sql: "{select}", each: "{{{{ name }}}}"}}}}\n---'
    faults = town.checked({"skills/loans/SKILL.md": skill}, "head").report.faults
    assert ["may list the masked `reader.phone`" in fault for fault in faults] == [True] * refused, faults


def test_a_tenant_is_not_shown_the_apps_values_about_others(town):
    (town.pack / "terms.yaml").write_text("aliases: {reader: {别馆的绰号: 李四}}")
    report = town.checked({"terms.yaml": "aliases: {reader: {$whole: true, 老张: 张三}}"}, "head").report
    assert [(one.keys[-1], one.before, one.after) for one in report.differences] == [("老张", "", "张三")]


def test_files_that_change_under_a_release_never_widen_it(town, caplog):
    narrowing = town.released(seen_by("renewals", "head", "reader"), "head")
    shared = town.released(seen_by("title", "head", "librarian", "reader"))
    town.edit("ontology.yaml", "{label: 书名}", "{label: 书名, roles: [head, reader]}")
    town.start()
    assert not sees_titles(town, "librarian2")

    for file in ("ontology.yaml", "skills/renewal_diagnosis/SKILL.md"):
        town.edit(file, " renewals", " renewed")
    town.sql("ALTER TABLE loans ADD renewed INTEGER")
    town.start()
    refused("release_broken", town.ask, "librarian")
    assert f"{narrowing}/ontology.yaml:1" in caplog.text and sees_titles(town, "head2")
    town.move("roll_back", narrowing)
    assert sees_titles(town, "head")

    town.edit("ontology.yaml", "      title: {label: 书名, roles: [head, reader]}", "      name: {column: title}")
    with pytest.raises(SetupError):
        town.start()
    assert town.state(shared) == "live"
