# How an action stands. A contract's `say` replaces these.
state_proposed: 回复「确认」或「取消」，{{ due }} 前有效。
state_awaiting_approval: |
  尚未生效，正在等{{ step }}{% if owner %}，由{{ owner }}处理，期限是 {{ due }}{% endif %}。
state_running: |
  还没有办完，{{ reason or "正在办理" }}{% if owner %}，现在由{{ owner }}处理，期限是 {{ due }}{% endif %}。
state_unconfirmed: |
  还没有拿到业务系统的回执，不能算办成，请不要重复提交。{% if owner %}已请{{ owner }}在 {{ due }} 前跟进。{% endif %}
state_done: 已办妥，回执号 {{ receipt }}。
state_rejected: 没有通过：{{ reason }}。
state_cancelled: 已取消，不再办理。
state_failed: 没有办成：{{ reason.rstrip("。") }}。{% if owner %}已请{{ owner }}在 {{ due }} 前跟进。{% endif %}
state_expired: 已失效，没有办理{% if reason %}：{{ reason.rstrip("。") }}{% endif %}。需要的话请重新提出。
state_undone: 已撤销。
will_tell: 有结果会在这里告诉您。
news: 【新消息】{{ text }}
action_heading: 「{{ summary }}」
action_proposal: 请确认：{{ summary.rstrip("。") }}。
action_warning: 注意：{{ words }}
action_terms: |
  {% if stages and at_once %}确认后立即{{ at_once | join("、") }}，其余的要经过{{ stages | join("、") }}才会办理
  {% elif stages %}确认后还要经过{{ stages | join("、") }}才会办理{% else %}确认后立即办理{% endif %}；
  {% if undo %}办理后 {{ undo }}内可以撤销{% else %}办理后不能撤销{% endif %}。
action_step: "{{ label }}{% if person %}（{{ person }}）{% endif %}{% if receipt %}（回执号 {{ receipt }}）{% endif %}"
action_steps_done: "{% if steps %}已有回执的步骤：{{ steps | join('、') }}。{% endif %}"
action_steps_missed: "{% if steps %}没有办成的步骤：{{ steps | join('、') }}，已转人工跟进。{% endif %}"
length: "{% if days %}{{ days }} 天{% elif hours %}{{ hours }} 小时{% else %}{{ minutes }} 分钟{% endif %}"
done_before: 同样的事 {{ at }} 已经办过一次（回执号 {{ receipt }}），查到的数据可能还没更新；继续的话会再办一次。
rival_open: 同一件事还有一份申请没有结束：「{{ summary }}」。要改的话请先撤回那一份。
cannot_amend: 已经提交的申请不能修改。要改请先说「撤销」，再重新提。
still_open: 还有这一件没有确认，请看过再回复：
already_open: 这件事您已经提过了，没有重复提交。
undo_title: 撤销{{ title }}
undo_summary: 撤销回执号为 {{ receipt }} 的这一项：{{ summary }}
undo_impossible: 「{{ title }}」办理后不能撤销，需要的话可以说「转人工」。
undo_too_late: 「{{ title }}」已经过了可以撤销的期限，需要的话可以说「转人工」。
undo_not_done: 「{{ title }}」现在不是办妥的状态，没有可以撤销的改动。
note: "{{ name }}：{{ note }}"
note_sent_back: "{{ name }}退回了这份申请{% if note %}：{{ note.rstrip('。') }}{% endif %}。"
reason_rejected: "{{ name }}没有同意{% if note %}，意见是「{{ note }}」{% endif %}"
reason_overdue: 审批超过了期限
reason_stopped: 办理已暂停，恢复后会继续
reason_refused: "业务系统没有受理{% if reason %}（{{ reason.rstrip('。') }}）{% endif %}"
reason_locked: 要等同一事项上的另一个操作先结束
reason_account_gone: 申请人的账号已经停用
reason_contract_gone: 数据配置已经改变，这项操作无法再核对
reason_unreachable: 一直连不上业务系统
reason_no_receipt: 没有拿到回执
reason_not_read: 到期限仍没有查到应有的记录
reason_nobody: 没有找到可以通知的人
reason_found_not_done: "{{ name }}核实后确认没有生效{% if note %}（{{ note }}）{% endif %}"

# Why an action does not go ahead
verdict_not_in_contract: 这不在「{{ title }}」可以办理的范围内。
verdict_not_for_role: 您的账号不能办理「{{ title }}」，需要的话可以说「转人工」。
verdict_switched_off: 「{{ title }}」没有开通在这里办理，我没有做任何改动，请通过原来的渠道办理。
verdict_stopped: 「{{ title }}」已被管理员暂停，我没有做任何改动。着急的话，请通过原来的渠道办理。
verdict_changed: 相关记录和您确认时看到的不一样了。
verdict_input_invalid: 「{{ label }}」不符合要求，可能太长或格式不对，请再说一次。
verdict_record_not_found: 在您可以办理的范围里没有找到这个{{ label }}。
verdict_tenant_not_found: 查不出这件事属于哪一家，不能办理。
verdict_tenants_differ: 涉及的记录不属于同一家，不能办理。
verdict_needs_approval: 还有审批没有通过。
verdict_suggest: 建议的操作：{{ summary.rstrip("。") }}。这里现在只给建议，我没有做任何改动，请通过原来的渠道办理。

# Tasks
task_asked: "{{ asker }}申请：{{ summary.rstrip('。') }}。"
task_done: "{% if steps %}已办：{{ steps | join('、') }}。{% endif %}"
task_open: "{% if steps %}未办：{{ steps | join('、') }}。{% endif %}"
need_approval: 现在等您：{{ label }}。
need_failed: 「{{ label }}」没有办成：{{ reason.rstrip("。") }}。请跟进并答复申请人。
need_receipt: |
  「{{ label }}」没有拿到回执{% if cause %}（{{ cause }}）{% endif %}。请到业务系统核实（请求编号 {{ key }}）：已生效的请填回执号，没有生效的请驳回或重试。
need_second_receipt: 「{{ label }}」又收到一个不同的回执 {{ receipt }}，请核实有没有重复办理。
need_late_receipt: 「{{ label }}」在申请结束后才收到回执，其余步骤没有执行，请跟进。
need_outside: 「{{ label }}」超过期限还没有结果，请到审批系统里催办。
notice_task: 您有一项待办：{{ title }}。
tasks_none: 没有等您处理的事。
tasks_heading: 有 {{ total }} 件事等您处理{% if total > shown %}，先列出最早的 {{ shown }} 件{% endif %}：
tasks_line: "{{ summary }}（{{ due }} 前）"
tasks_hint: |
  {% if approvals %}可以回复{% if several %}「同意第1个」「驳回第2个，理由…」或「全部同意」{% else %}「同意」或「驳回，理由…」{% endif %}。{% endif %}
  {% if handoffs %}接手的对话可以「回复：…」，办完后说「交还」。{% endif %}
  {% if follow_ups %}跟进的事核实后可以说「回执号 …」「重试」「驳回」或「已处理」。{% endif %}
  {% if chores %}办完的事可以说「{% if several %}第1个{% endif %}已处理」。{% endif %}
reply_to_nobody: 现在没有转给您的对话，这句话没有发给任何人。
tasks_no_match: 等您处理的事里没有对得上的。
tasks_which: 您说的是哪一件？
tasks_check: "{{ decision }}下面 {{ count }} 件吗？回复「确认」或「取消」。"
task_result: "已{{ decision }}：{{ summary or asker ~ '的「' ~ title ~ '」。' }}"
task_gone: 有 {{ count }} 件已经不用您处理了。
task_replied: 已转达给{{ asker }}。
decision_approve: 同意
decision_reject: 驳回
decision_send_back: 退回
decision_retry: 重试
decision_hand_back: 交还
decision_close: 办结
requests_none: 您最近没有提过申请。
requests_heading: 您最近的申请：
requests_no_match: 没有找到您提过的这项申请。
requests_which: "{% if count > 1 %}有 {{ count }} 件都对得上，您要{{ verb }}哪一件？{% else %}您要{{ verb }}这一件吗？{% endif %}"
nothing_to_confirm: 这段对话里没有等您确认的事。
ask_plain_answer: 我还没有办理。要办请回复「确认」，不办请回复「取消」，要改可以直接说。
option_confirm: 确认
option_cancel: 取消
option_undo: 撤销
option_dropped: 好的，没有做任何改动。
stand_in_ask: "{{ period }}想请谁代您处理待办？对方会看到这些待办的内容。"
stand_in_check: "{{ period }}请{{ name }}代您处理待办吗？对方会看到这些待办的内容。回复「确认」或「取消」。"
stand_in_named: "{{ period }}{{ name }}可以代您处理待办。要收回请说「取消代理」。"
stand_in_removed: 现在没有人代您处理待办了。

# Hand-off
handoff_title: 人工服务
handoff_summary: "{{ asker }}（{{ role }}）需要人工帮助：{{ reason }}。"
handoff_said: 对方说过：「{{ said | join("」「") }}」
handoff_action: |
  {{ title }}：{{ {"proposed": "还没确认", "awaiting_approval": "等待审批", "running": "办理中", "done": "已办妥",
    "rejected": "被驳回", "cancelled": "已取消", "failed": "没有办成", "unconfirmed": "没有回执", "expired": "已失效",
    "undone": "已撤销"}[state] }}{% if receipt %}，回执号 {{ receipt }}{% endif %}{% if owner %}，现在由{{ owner }}处理{% endif %}。
handoff_asked: 对方要求转人工
handoff_misses: 连续几条消息都没能理解
handoff_fault: 查询「{{ title }}」时数据缺失或格式不对
handed_off: |
  {{ opening }}已转给{{ owner }}，对方会在 {{ due }} 前处理，前面的情况不用再说一遍。
  在对方交还之前，您在这里说的话我只转达、不回答；不需要了可以说「取消人工」。
handoff_opening_misses: 抱歉，我一直没能理解。
handoff_opening_fault: 这项数据有问题，我不能据此回答。
handoff_nobody: 现在没有找到可以接手的人，请通过原来的渠道联系。
handoff_passed: 已转达给{{ owner }}。
handoff_withdrawn: 好的，不再等人工了，您可以接着问我。
handed_back: "{{ owner }}已结束人工服务{% if note %}：{{ note.rstrip('。') }}{% endif %}。您可以接着问我。"
