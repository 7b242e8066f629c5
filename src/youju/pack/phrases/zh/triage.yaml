# A review
triage_title: "{{ thing }}分派"
triage_record: "{{ thing }} {{ number }}：{{ text }}"
triage_suggested: |
  {% if suggestions %}建议：{% for one in suggestions %}{{ one.name }}（{% if one.percent is none %}有人更正过{% else %}{{ one.percent }}%{% endif %}）{% if not loop.last %}、{% endif %}{% endfor %}。
  同意就派给{{ suggestions[0].name }}；要派给别的，请说「派给…」。{% else %}没有建议，请说「派给…」。{% endif %}
triage_by_correction: 有人更正过
triage_case: 相似：{{ number }}（{{ label }}）{{ text }}
triage_told: 您提交的 {{ number }} 已派给{{ label }}。

# Why a person decides
triage_confident: ""
triage_corrected: ""
triage_unsure: 把握不够，没有自动分派。
triage_disputed: 相同的内容被退回过，或者各人的判断不一致。
triage_unresolved: ""
triage_retired: 最可能的去向现在不能选。
triage_no_threshold: 历史记录还不足以自动分派。
triage_no_text: 没有可供判断的内容。
triage_returned: 已被退回，需要重新分派。
triage_none: 没有找到{{ label }}「{{ typed }}」。
triage_several: 有不止一个{{ label }}符合「{{ typed }}」。

# Why a record is not taken, or waits
triage_learning: 正在学习历史记录，请稍后再试。
triage_not_found: 没有找到这个编号的记录。
triage_empty: 没有找到这个编号的记录，也没有给出它的内容（{{ names | join(" 或 ") }}）。
triage_twins: 不止一条记录用了这个编号。
triage_taken: 这个编号已经被别的记录用了。
triage_differs: 这个编号已经提交过，内容和这次的不一样。
triage_no_tenant: 看不出这条记录属于哪一家，请用那一家的账号提交。
triage_not_allowed: 您的角色不能分派。
triage_not_dispatched: 这条记录还没有分派，不用退回。
triage_same_label: 这条记录现在就在那里，不用改派。
no_triage: 这个应用没有分拣。
batch_not_found: 没有找到这个批次。
label_not_found: 请写明派给哪一个：{{ names | join("、") }}{% if more %}等{% endif %}。
