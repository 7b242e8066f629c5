# How an action stands. A contract's `say` replaces these.
state_proposed: Reply "confirm" to go ahead, or "no" to drop it. This stands until {{ due }}.
state_awaiting_approval: |
  Nothing has changed yet. It is waiting for {{ step }}{% if owner %}, which {{ owner }} is to give by {{ due }}{% endif %}.
state_running: |
  It is not finished: {{ reason or "it is under way" }}.{% if owner %} {{ owner }} has it until {{ due }}.{% endif %}
state_unconfirmed: |
  There is no receipt for it yet, so I can't say that it went through. Please don't send it again.
  {% if owner %}{{ owner }} will follow it up by {{ due }}.{% endif %}
state_done: That is done. Your receipt is {{ receipt }}.
state_rejected: "It was turned down: {{ reason }}."
state_cancelled: This request is withdrawn, and will not be carried out.
state_failed: |
  It did not go through: {{ reason.rstrip(".") }}.{% if owner %} {{ owner }} will follow it up by {{ due }}.{% endif %}
state_expired: |
  This request has lapsed, and was not carried out{% if reason %}: {{ reason.rstrip(".") }}{% endif %}. Ask again if you still need it.
state_undone: It has been undone.
will_tell: I'll tell you here when there is news.
news: "[Update] {{ text }}"
action_heading: "Request: {{ summary.rstrip('.') }}."
action_proposal: "Please confirm: {{ summary.rstrip('.') }}."
action_warning: "Note: {{ words }}"
action_terms: |
  Once you confirm,
  {% if stages and at_once %}this happens at once: {{ at_once | join(", ") }}. The rest needs {{ stages | join(" and ") }} first.
  {% elif stages %}it still needs {{ stages | join(" and ") }}.{% else %}it goes ahead at once.{% endif %}
  {% if undo %}You can undo it within {{ undo }}.{% else %}It can't be undone afterwards.{% endif %}
action_step: "{{ label }}{% if person %} ({{ person }}){% endif %}{% if receipt %} (receipt {{ receipt }}){% endif %}"
action_steps_done: "{% if steps %}Steps with a receipt: {{ steps | join(', ') }}.{% endif %}"
action_steps_missed: "{% if steps %}Steps that did not go through: {{ steps | join(', ') }}. A person is following up.{% endif %}"
length: |
  {% if days %}{{ days }} day{% elif hours %}{{ hours }} hour{% else %}{{ minutes }} minute{% endif %}{{ "s" if (days or hours or minutes) > 1 }}
done_before: |
  The same thing was done on {{ at }} (receipt {{ receipt }}), and the records may not show it yet. Going ahead will do it again.
rival_open: "Another request on this matter is still open: {{ summary.rstrip('.') }}. To change it, withdraw that one first."
cannot_amend: A request can't be changed once it is confirmed. Say "undo", and then ask again.
still_open: "This one is still waiting for you. Please read it before you reply:"
already_open: You have asked for this already, so I didn't send it again.
undo_title: "Undo: {{ title }}"
undo_summary: "Undo what has the receipt {{ receipt }}: {{ summary }}"
undo_impossible: “{{ title }}” can't be undone. If you need help, ask for a person.
undo_too_late: It is too late to undo “{{ title }}”. If you need help, ask for a person.
undo_not_done: “{{ title }}” does not stand as done, so there is nothing to undo.
note: "{{ name }}: {{ note }}"
note_sent_back: "{{ name }} sent this request back{% if note %}: {{ note.rstrip('.') }}{% endif %}."
reason_rejected: "{{ name }} did not approve it{% if note %}, and wrote “{{ note }}”{% endif %}"
reason_overdue: the approval did not come in time
reason_stopped: it is paused, and will go on when the pause is lifted
reason_refused: "the business's system refused it{% if reason %} ({{ reason.rstrip('.') }}){% endif %}"
reason_locked: it is waiting for another request on the same matter
reason_account_gone: the asker's account is disabled
reason_contract_gone: the configuration has changed, so this request can no longer be checked
reason_unreachable: the business's system could not be reached
reason_no_receipt: no receipt came
reason_not_read: the expected record had not appeared by the deadline
reason_nobody: there was nobody to tell
reason_found_not_done: "{{ name }} checked, and found that it did not take effect{% if note %} ({{ note }}){% endif %}"

# Why an action does not go ahead
verdict_not_in_contract: “{{ title }}” does not cover that.
verdict_not_for_role: Your account can't use “{{ title }}”. If you need help, ask for a person.
verdict_switched_off: “{{ title }}” is not offered here, and I changed nothing. Please use the usual channel.
verdict_stopped: An administrator has paused “{{ title }}”, and I changed nothing. If it can't wait, please use the usual way.
verdict_changed: The records are no longer as they were shown to you.
verdict_input_invalid: I can't use that {{ label | lower }}. It may be too long, or in the wrong form. Please give it again.
verdict_record_not_found: I can't find that {{ label | lower }} among those that you can act on.
verdict_tenant_not_found: I can't tell which organisation this belongs to, so I can't go ahead.
verdict_tenants_differ: These records belong to different organisations, so I can't go ahead.
verdict_needs_approval: An approval is still missing.
verdict_suggest: |
  What I would do: {{ summary.rstrip(".") }}. I can only suggest here, and I changed nothing. Please use the usual channel.

# Tasks
task_asked: "{{ asker }} asks: {{ summary.rstrip('.') }}."
task_done: "{% if steps %}Done so far: {{ steps | join(', ') }}.{% endif %}"
task_open: "{% if steps %}Still to do: {{ steps | join(', ') }}.{% endif %}"
need_approval: "Waiting for you: {{ label }}."
need_failed: |
  “{{ label }}” did not go through: {{ reason.rstrip(".") }}. Please follow it up, and answer the asker.
need_receipt: |
  “{{ label }}” has no receipt{% if cause %} ({{ cause }}){% endif %}. Please look up the request {{ key }} in the business's
  system. If it took effect, give its receipt. If not, reject it or retry.
need_second_receipt: A second, different receipt came for “{{ label }}”, {{ receipt }}. Please check whether it was done twice.
need_late_receipt: The receipt for “{{ label }}” came after the request had ended, and the other steps were not taken. Please follow it up.
need_outside: “{{ label }}” is overdue. Please chase it in the approval system.
notice_task: "You have a new task: {{ title }}."
tasks_none: Nothing is waiting for you.
tasks_heading: |
  {{ total }} {{ "task is" if total == 1 else "tasks are" }} waiting for you{% if total > shown %}. Here are the oldest {{ shown }}{% endif %}:
tasks_line: "{{ summary }} (due {{ due }})"
tasks_hint: |
  {% if approvals %}Reply {% if several %}"approve 1", "reject 2: your reason" or "approve all"{% else %}"approve" or "reject: your reason"{% endif %}.{% endif %}
  {% if handoffs %}In a conversation that you have taken over, write "reply: your message", and "hand back" when you have finished.{% endif %}
  {% if follow_ups %}For a follow-up, say "receipt" and its number, "retry", "reject" or "resolved".{% endif %}
  {% if chores %}When one is done, say "resolved{% if several %} 1{% endif %}".{% endif %}
reply_to_nobody: No conversation is with you now, so that was sent to nobody.
tasks_no_match: None of your tasks matches that.
tasks_which: Which one do you mean?
tasks_check: Do you want to {{ decision }} {{ "this one" if count == 1 else "these " ~ count }}? Reply "confirm" or "no".
task_result: "Your decision ({{ decision }}) is recorded. {{ summary or 'It is for “' ~ title ~ '”, from ' ~ asker ~ '.' }}"
task_gone: "{{ count }} of them no longer {{ 'needs' if count == 1 else 'need' }} you."
task_replied: I passed that on to {{ asker }}.
decision_approve: approve
decision_reject: reject
decision_send_back: send back
decision_retry: retry
decision_hand_back: hand back
decision_close: close
requests_none: You have made no requests lately.
requests_heading: "Your latest requests:"
requests_no_match: I can't find that request of yours.
requests_which: "{% if count > 1 %}{{ count }} requests match. Which do you want to {{ verb | lower }}?{% else %}Do you want to {{ verb | lower }} this one?{% endif %}"
nothing_to_confirm: Nothing in this conversation is waiting for your confirmation.
ask_plain_answer: I haven't done anything yet. Reply "confirm" to go ahead, "no" to drop it, or tell me what to change.
option_confirm: Confirm
option_cancel: Never mind
option_undo: Undo
option_dropped: All right. I changed nothing.
stand_in_ask: Who should handle your tasks for {{ period }}? They will see what is in them.
stand_in_check: Should {{ name }} handle your tasks for {{ period }}? They will see what is in them. Reply "confirm" or "no".
stand_in_named: "{{ name }} can handle your tasks for {{ period }}."
stand_in_removed: Nobody is standing in for you now.

# Hand-off
handoff_title: Help from a person
handoff_summary: "{{ asker }} ({{ role }}) needs a person: {{ reason }}."
handoff_said: "They said: “{{ said | join('” “') }}”"
handoff_action: |
  {{ title }}: {{ {"proposed": "not confirmed", "awaiting_approval": "awaiting approval", "running": "under way", "done": "done",
    "rejected": "rejected", "cancelled": "withdrawn", "failed": "failed", "unconfirmed": "no receipt", "expired": "lapsed",
    "undone": "undone"}[state] }}{% if receipt %}, receipt {{ receipt }}{% endif %}{% if owner %}, now with {{ owner }}{% endif %}.
handoff_asked: they asked for one
handoff_misses: several messages in a row were not understood
handoff_fault: the data for “{{ title }}” is missing or malformed
handed_off: |
  {{ opening }} I have passed you to {{ owner }}, who will answer by {{ due }}. You won't need to repeat yourself.
  Until then I only pass on what you write here. To come back to me, say "cancel handoff".
handoff_opening_misses: Sorry, I keep failing to understand.
handoff_opening_fault: Something is wrong with this data, so I can't answer from it.
handoff_nobody: Nobody is available to take over just now. Please use the usual channel.
handoff_passed: I passed that on to {{ owner }}.
handoff_withdrawn: All right, we won't wait for a person. You can go on asking me.
handed_back: "{{ owner }} has handed you back to me{% if note %}: {{ note.rstrip('.') }}{% endif %}. You can go on asking."
