import shutil

import pytest
from triage.conftest import PACK

from youju.pack.faults import PackError
from youju.pack.loader import load_pack


@pytest.mark.parametrize(
    ("changes", "faults"),
    [
        ({"text: description": "text: descripton", "entity: product": "entity: model"}, ["`description`?", "`model`"]),
        (
            {
                "role: dispatcher": "role: regional",
                "SELECT id, name": "SELECT id",
                "status = 'closed'": "state = 'closed'",
                "arrived_at: created_at": "arrived_at: status",
                "same: [customer_id, description, number]": "",
                'show: "{{ name }}", optional: true': 'show: "{{ name }}", ask: 哪个？',
            },
            ["must be `[company]`", "two columns", "`state`", "a date", "under `same`", "an optional input"],
        ),
        ({"{label: 处理结果}": "{label: 处理结果, roles: [regional]}"}, ["reads `resolution`"]),
    ],
)
def test_each_fault_is_named_at_its_line(tmp_path, changes, faults):
    folder = shutil.copytree(PACK, tmp_path / "pack")
    for file in folder.rglob("*.yaml"):
        for old, new in changes.items():
            file.write_text(file.read_text().replace(old, new))
    with pytest.raises(PackError) as raised:
        load_pack(folder)
    found = [fault.message for fault in raised.value.faults if fault.place.file.name == "triage.yaml"]
    assert [sum(words in message for message in found) for words in faults] == [1] * len(found)
