"""The console's pages of channels."""

import re

from support.console import Site, told, words_of

OWN, ALL = "/console/chat-accounts", "/console/channels"


def code_in(page):
    return re.search('class="secret">(.*?)<', page.text)[1]


def test_accounts_are_bound_and_unbound_and_messages_sent_again(open_rig):
    rig = open_rig("feishu-http", lookup=None)
    site = Site(rig.runtime, None, rig.url)
    site.grant("hr2")
    worker, admin, other = site.client("worker"), site.client("hr"), site.client("hr2")
    assert "林晓雨" in rig.hear("ou_1", code_in(worker.submit(OWN, "new-code")))
    assert "ou_1" in worker.get(OWN).text and "ou_1" not in admin.get(OWN).text
    assert "运行中" in words_of(admin.get(ALL)) and "林晓雨 worker chat ou_1" in words_of(admin.get(ALL))

    assert admin.post(f"{ALL}/codes", data={"subject": "hr"}, headers=admin.proof()).status_code == 403

    rig.vendor.cues.append("refuse")
    assert rig.ask("ou_1", "我明天几点上班") == []
    failed = admin.get(f"{ALL}?failed=yes")
    assert "ou_1" in failed.text and "09:00–" not in failed.text
    for client, tenant in ((other, ""), (site.client("operator"), "2")):
        assert "ou_1" not in client.get(f"{ALL}?tenant={tenant}").text + client.get(f"{ALL}?failed=yes").text
        assert "0 条" in told(client.post(f"{ALL}/retry?tenant={tenant}", headers=client.proof()))
    assert "1 条" in told(admin.submit(failed, "retry-all"))
    rig.settle()
    assert "09:00–" in rig.vendor.to("ou_1")[-1].text

    (binding,) = rig.rows("channel_bindings")
    assert other.post(f"{ALL}/bindings/{binding.id}/remove", headers=other.proof()).status_code == 404
    worker.submit(OWN, f"{OWN}/bindings/{binding.id}/remove")
    assert "我还不知道您是谁" in rig.hear("ou_1", "我明天几点上班")
    assert {one.subject for one in rig.rows("sessions")} & {"worker", "operator"} == {"operator"}


def test_an_admin_makes_a_code_only_for_an_account_with_no_more_rights_than_theirs(open_rig):
    rig = open_rig("feishu-http", lookup=None, config={"app": {"admins_bind": True}})
    site = Site(rig.runtime, None, rig.url)
    site.grant("executive", "admin")
    executive = site.client("executive")

    def issue(client, subject):
        return client.submit(ALL, f"{ALL}/codes", subject=subject)

    assert "林晓雨" in rig.hear("ou_2", code_in(issue(executive, "worker")))
    assert "顾长风" in site.desk.notices("worker")[-1].text
    # Of another tenant; with wider grants; over all tenants; nobody.
    refusals = [issue(executive, subject) for subject in ("worker2", "hr", "operator", "nobody")]
    refusals.append(issue(site.client("hr"), "executive"))
    assert {(one.status_code, told(one)) for one in refusals} == {(403, told(refusals[0]))}
    assert rig.rows("channel_codes") == []
