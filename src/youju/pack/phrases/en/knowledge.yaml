# Answers from documents
passage: |
  From “{{ document }}”, revision {{ revision.value }}{% if applies_to %} (for {{ applies_to }}){% endif %}
  {% if page %}, page {{ page.value }}{% endif %}{% if sheet %}, sheet “{{ sheet }}”{% endif %}{% if row %}, row {{ row.value }}{% endif %}
  {% if question %}, “{{ question }}”{% elif section %}, “{{ section }}”{% endif %}: “{{ text }}”
more_passages: (Other entries match too. Ask more exactly to find them.)
no_passage: I found nothing in the documents that answers this, and I won't guess.
option_section: Read “{{ title }}”
nearby_sections: "These sections may bear on it; reply with a title to read one: {{ titles | join('; ') }}."
offer_person: You can put it another way, or reply “{{ title }}” to ask a person.
ask_facet: |
  The answer depends on the {{ label }}. Which do you mean: {{ values | join(", ") }}{% if more %}, or another{% endif %}?

# Revisions
revision_title: Document review
revision_summary: |
  {{ author }} submitted revision {{ revision }} of “{{ document }}”. Passages: {{ passages }}.
  {% if questions %}Test questions, all passed: {{ questions }}.{% else %}It has no test questions.{% endif %}
  {% if conflicts %}Conflicts ({{ conflicts }}):{% else %}No conflict was found.{% endif %}
revision_figures: This says “{{ ours }}”, and revision {{ revision }} of “{{ document }}” says “{{ theirs }}”
revision_rival: Revision {{ revision }} is waiting for review too, and only one can be published
revision_overtaken: The documents have changed since this was submitted, so it can't be published. Reject it, and ask for it again. {{ reason }}
revision_published: "{{ name }} approved and published your revision {{ revision }} of “{{ document }}”."
revision_rejected: "{{ name }} rejected your revision {{ revision }} of “{{ document }}”{% if note %}: {{ note }}{% else %}.{% endif %}"
