handover_summary: |
  {% if asked %}刚才问的是{{ asked }}{% if terms %}（{{ terms | join("、") }}）{% endif %}。{% endif %}
  {% if open %}还在办理：{{ open | join("、") }}。{% endif %}
handover_announced: （已转给{{ agent }}，前面说过的不用重复。）
handoff_bounced: 在几位助手之间转了几次，仍没有解决
handoff_opening_bounced: 转了几次还没帮您解决。
handoff_chain: 「{{ title }}」的前置核对没有通过
handoff_opening_chain: 这件事我判断不了。
chain_broken: 「{{ title }}」需要先核对的内容没能核对上，暂时办不了。
page_record: 当前页面的{{ label }}
