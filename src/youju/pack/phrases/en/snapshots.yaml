snapshot_pseudonym: Pseudonym
snapshot_cut: "{{ qualified }} qualify. As you asked, I took only the first {{ size }}."
snapshot_excluded: |
  Left out: {% for reason, count in reasons.items() %}{{ reason }} ({{ count }}){{ "." if loop.last else ", " }}{% endfor %}
snapshot_kept: The list is saved as {{ reference }}. It stands until {{ until }}, and won't be worked out again.
snapshot_named: "{% if size < whole %}{{ size }} of the {{ whole }}{% else %}the {{ size }}{% endif %} on the chosen list"
snapshot_compared: "The {{ 'later' if later else 'earlier' }} list has {{ size }}, as of {{ day }}."
snapshot_bad_limit: How many to take must be a whole number above 0. Please say it again.
snapshot_too_large: More than {{ most }} qualify, so I made no list. Please narrow it down.
reference_not_found: No list that you can use has that reference. Please check it, or make the list again.
reference_stale: This list has expired, or its definition has changed, so it can't be used. Please make it again.
ask_one_reference: I can use only one list at a time. Which reference is it?
ask_length: I can't read “{{ words }}” as a range of days. Please put it like "30 to 90 days".
