# What people type in a chat app. Each is a regular expression for a whole message.
channel_words_bind: bind
channel_words_unbind: unbind
channel_words_person: .{0,40}\b(?:human|person|someone|agent)\b.{0,50}
channel_words_leave: never ?mind|cancel
channel_words_console: '(?:(?:sign|log) ?in(?: to)?|open)(?: the)? console|console|(?:sign|log)[- ]?in link'

channel_stranger: >-
  I don't know who you are yet, so I can't look anything up: this chat account is not bound, or its account is disabled.
  Once you have a binding code, send me "bind CODE" in private.{% if help %} {{ help }}{% endif %}
  If you can't sign in or have no code, say "person". (Your id here is {{ sender }}.)
channel_stranger_name: Unverified user {{ sender }}
channel_stranger_summary: >-
  {{ name }} asks for a person on {{ channel }}.{% if subject %} The chat account is bound to {{ subject }}, which can't be used here now.{% endif %}
  Check who they are in some other way before you tell them anything or give them a code. They said: "{{ said }}"
channel_stranger_handed_off: '{{ owner }} will see to this by {{ due }}. I will pass on what you say here; say "never mind" to stop.'
channel_stranger_withdrawn: All right, nobody will contact you.
channel_bound: 'This chat is now bound to the account of {{ name }}. If that is not you, say "unbind". To rate an answer from 1 to 5, say "rate it 3".'
channel_unbound: This chat is no longer bound.
channel_bound_by_lookup: The business's own records link this chat account to you. Ask an admin to change that.
channel_code_wrong: That code is wrong, used or expired. Please get a new one.
channel_code_locked: 'Too many wrong codes. Try again in an hour, or say "person".'
channel_code_in_group: Others can see a code in a group, so it is now void. Get a new one and send it to me in private.
channel_in_private: I have answered in private. If nothing came, ask me again there.
channel_unreadable: I can't read this kind of message. Please type it.
channel_hasty: You sent this before you could see my last reply, so I did nothing. Please read that and answer again.
channel_which: 'A notice has just come too, so I am not sure which you mean, and did nothing. For the notice, reply {% for label in labels %}"{{ label }} {{ number }}"{{ ", " if not loop.last }}{% endfor %}. For what we spoke of before, say it again.'
channel_qualified: The words after the number may be a condition, so I did nothing. If you are sure, send it again without them.
channel_not_yours: This button was not sent to you, or no longer works.
channel_choose: "Please choose:"
channel_choose_number: (You can reply with the number.)
channel_type_to_choose: 'You can reply {% for label in labels %}"{{ label }} {{ number }}"{{ ", " if not loop.last }}{% endfor %}{% if notes %}, and add a note after it{% endif %}.'
channel_task: "[Task] {{ summary }} (by {{ due }})"
channel_task_handoff: 'To answer them, say "reply: …".'
channel_digest: "{{ count }} new messages:"
channel_digest_tasks: Ask me for your tasks to see and decide them.
channel_pictures_attached: Attached {{ count }} picture{{ "s" if count != 1 }}.
channel_pictures_held: I have {{ count }} picture{{ "s" if count != 1 }}. I can't read pictures; they go with a request or a hand-off that you make within {{ minutes }} minutes.
channel_pictures_lost: I could not keep {{ count }} picture{{ "s" if count != 1 }} (too large, too many, of another format, or not fetched).
channel_pictures_sent: '{{ name }} sent {{ count }} picture{{ "s" if count != 1 }} for "{{ title }}".'
channel_link: "Sign in to the console (good once, for {{ minutes }} minutes; do not pass it on): {{ link }}"
channel_no_link: The console's address has not been set here. Please ask an admin.
channel_code_issued: The admin {{ name }} has made a code that binds a chat account to yours. If you did not ask for it, look under Chat accounts in the console, and unbind it.
