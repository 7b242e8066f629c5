# Answers
you: you
you_at: you at {{ place }}
cut: (These are the first {{ shown }} of {{ total }}. Ask more narrowly to see the rest.)
understood: "(I looked for: {{ terms | join(', ') }}.)"
unheeded: (I couldn't narrow this by “{{ words }}”.)
range: |
  {% if low and high and with_low and with_high %}{{ low if low == high else low ~ " to " ~ high }}{% else %}
  {% if low %}{{ "at least" if with_low else "over" }} {{ low }}{% endif %}{% if low and high %} and {% endif %}
  {% if high %}{{ "at most" if with_high else "under" }} {{ high }}{% endif %}{% endif %}
nothing: I found nothing under “{{ title }}”{% if who %} for {{ who }}{% endif %}.
checked: "I checked: {{ labels | join(', ') }}."
partly_seen: |
  ({{ name }} is outside your scope, so you see only the records that touch it
  {% if unseen %}. I couldn't check: {{ unseen | join(", ") }}{% endif %}.)
put_off: (Please ask again about {{ titles | join(", ") }} once this is settled.)
still_waiting: (Nothing is sent yet for “{{ title }}”. Answer my last question to go on, or say "cancel".)
explanation_label: "[AI explanation, for reference only]"
fact: "{{ label }}{% if whose %} of {{ whose }}{% endif %}: {{ value }}"
fact_count: "{{ label }}: {{ count }} row{{ 's' if count != 1 }}"
reveal: Show the full {{ label | lower }}

# Questions
ask_skill: |
  {% if titles | length == 1 %}Do you mean “{{ titles[0] }}”?
  {% else %}Do you mean “{{ titles[:-1] | join("”, “") }}” or “{{ titles[-1] }}”?{% endif %}
again_same: (That is all I can find.)
again_what_now: "{% if person %}If that does not help, say “{{ person }}”.{% endif %}"
again_doubt: |
  (I looked again at {{ time }}, and all of this comes from the records.
  {%- if person %} If a record is wrong, reply “{{ person }}”.{% endif %})
again_puzzled: (Ask me about any item that is unclear{% if person %}, or reply “{{ person }}”{% endif %}.)
again_more: ({% if cut %}I list only so many at once. Narrow the question to see the rest{% else %}That is all there is{% endif %}.)
displeased: Sorry that I was no help.
ask_which_listed: Which of them do you mean?
ask_what: What would you like to know about {{ terms | join(", ") }}?
ask_whom: Which {{ label | lower }} do you mean? Please give me their name.
ask_not_linked: Your account has no {{ label | lower }} record of its own. Whose do you want? Please give me their name.
ask_namesake: “{{ name }}” matches {{ total }} {{ label | lower }} records. Which one do you mean?
ask_near: No {{ label | lower }} is called exactly “{{ name }}”. Do you mean one of these?
ask_more_detail: These are only the first {{ shown }}. You can also tell me more.
ask_not_found: I can't find “{{ name }}” among the records that you can see. Please check it and tell me again.
ask_date: I can't tell which dates “{{ words }}” means. Please give them again, such as March 8 or last month.
ask_amount: “{{ words }}” is not exact enough. What is the amount?
ask_fewer: I can look up {{ most }} at a time at most. Please ask in parts.
ask_back_period: Which period do you mean?
ask_back_whom: Whose do you want to see?
ask_back_detail: What exactly would you like to know?
ask_one_period: I can take only one stretch of days at a time. Which do you mean?
ask_one_only: I can take only one {{ label | lower }} at a time. Which comes first?
ask_which_option: Please reply with the number of the one that you mean.
choose_first: "There is nothing to confirm yet. Please first reply with one of these numbers:"
unheeded_in_action: I can't act on “{{ words }}”, and I changed nothing. Please name exactly what you do want.
ask_again: That is not one of the options, or it has lapsed. Please choose again, or tell me what you need.
ask_reword: Sorry. Please give me the right details, or put it another way.
option_everyone: Every {{ label | lower }}
option_any_amount: Any amount
option_myself: "{{ title }}, for myself"

# Turning down
refuse_domain: Your role can't ask about “{{ title }}”.
refuse_capability: Your role can't use “{{ title }}”.
refuse_entity_type: “{{ title }}” can't be looked up by {{ label | lower }}. Please ask again without it.
refuse_scope: Your account has no access to “{{ title }}”.
refuse_no_scope: Your account has not been given anything to see yet. Please tell an administrator.
refuse_partial: That person is outside your scope, so you can't see their “{{ title }}”.
refuse_others: Sorry, I can show you only your own information, and nobody else's.
refuse_for_others: Sorry, I can do “{{ title }}” only for you, and not for anyone else.
not_available: I understand that you want “{{ title }}”, but that is not available yet.
refuse_risk: “{{ title }}” changes the business's data, and can't be done here. I changed nothing. Please use the usual channel.
refuse_guard: This answer did not pass a safety check, so I can't show it. The fault has been logged. Please tell an administrator.
unsupported: I can't help with that.
greeting: Hello, this is {{ title }}, an automated service.
thanks: All right. Ask me whenever you need something.
cancelled: All right, I'll leave it.
can_ask: "I can help with: {{ titles | join(', ') }}."
