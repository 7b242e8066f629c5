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

# Memory
memory_kept: 记住了，{{ label }}：{{ words }}。只有{{ agents | join("、") }}会用到；说「忘掉{{ label }}」就会删除。
memory_no_topic: 这个我没有记。我能记的是：{{ labels | join("、") }}。比如说「记住{{ labels[0] }}是……」。
memory_shown: |
  {% if count %}我记着 {{ count }} 项，说「清除我的记忆」可以删除您个人的：
  {% else %}我没有记您的任何事。可以让我记住：{{ labels | join("、") }}。{% endif %}
memory_line: "· {{ label }}：{{ words }}（{{ agents | join('、') or '没有助手' }}可见）"
memory_erased: 已删除{{ "记下的" ~ label if label else "关于您的全部记忆" }}。
memory_used: （按记下的{{ label }}{{ "「" ~ words ~ "」" if words }}查的；这次想换，直接说就行。）
memory_invalid: 要记的内容不能是空的，也不能超过 {{ limit }} 个字。
topic_not_found: 没有这项记忆，或者您不能修改它。
