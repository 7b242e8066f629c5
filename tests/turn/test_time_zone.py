from datetime import UTC, datetime

from support.business import Chat

from youju.config import AppConfig, Config
from youju.runtime import Runtime


def test_today_is_the_packs_and_not_the_servers(business, models, tmp_path):
    config = Config(home=tmp_path, apps={"gig": AppConfig(pack="gig", database=business.address)})
    with Runtime(config, clock=lambda: datetime(2026, 2, 28, 16, 30, tzinfo=UTC), cache=models) as runtime:
        reply = Chat(runtime, "worker").say("我上个月工资多少")
    assert "2026年2月" in reply.text
    assert reply.evidence[0].as_of.isoformat() == "2026-03-01T00:30:00+08:00"
