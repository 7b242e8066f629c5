# A metric's value
figure_one: |
  {{ label }}{% if who %} for {{ who }}{% endif %}, {{ period }}: {{ value }}{% if inputs %} ({{ inputs | join(", ") }}){% endif %}
  {% if size %}, {{ "up" if rose else "down" }} {{ size }}{% if percent %} ({{ percent }}){% endif %} from {{ before }} in {{ against }}
  {% elif known %}, the same as in {{ against }}{% elif against %}; {{ against }} has nothing to compare with{% endif %}.
figure_several: "{% if who %}For {{ who }}, {% endif %}{{ period }}{% if against %} (changes from {{ against }} in brackets){% endif %}:"
figure_briefly: |
  {{ label }}{{ " " if label }}{{ value }}
  {% if size %}({{ "+" if rose else "-" }}{{ percent or size }}){% elif known %}(no change){% endif %}
figure_no_value: no data
figure_points: percentage points
figure_none: |
  {% if only %}No {{ across }} has {{ labels[0] }} {{ only }}{% else %}There is no data on {{ labels | join(", ") }}{% endif %}
  {% if who %}for {{ who }}{% endif %} in {{ period }}.
figure_cut: (These are {{ shown }} of {{ total }}. The report has the rest.)

ask_meaning: “{{ words }}” can mean more than one thing. Which do you mean?
option_meaning: "{{ label }} ({{ meaning }})"

# Over time, and by dimension
figure_series: |
  {% if only or listed or varies %}{{ label }} {{ only or "by " ~ across }}{% if who and (only or listed) %} for {{ who }}{% endif %}, {{ period }}
  {% if listed and against and not only %}({{ against }} in brackets){% endif %}
  {% if varies and not only %}. The highest is {{ most }} ({{ high[0] }}{{ " and others" if high[1:] }}), and the lowest
  {{ least }} ({{ low[0] }}{{ " and others" if low[1:] }}){% endif %}{{ ":" if only or listed else "." }}{% endif %}
figure_series_line: "· {{ label }}: {{ figures | join(', ') }}"
figure_members: |
  {{ label }} by {{ across }}{% if who %} for {{ who }}{% endif %}, {{ period }}.
  {% if only %}{{ count }} {{ "is" if count == 1 else "are" }} {{ only }}
  {% elif count == 1 %}Only one has data, so there is nothing to compare
  {% elif order in ("rising", "falling") and not comparable %}They can't be ranked by change
  {% elif named %}{{ named }} ranks {{ rank }} of {{ count }}, {{ {"most": "highest", "least": "lowest", "rising": "largest rise", "falling": "largest fall"}[order] }} first
  {% elif none_did %}None {{ "rose" if order == "rising" else "fell" }}
  {% elif first %}{{ {"most": "Highest", "least": "Lowest", "rising": "Largest rise", "falling": "Largest fall"}[order] }}: {{ first[:3] | join(", ") }}{{ " and others" if first[3:] }}
  {% else %}All {{ "changed alike" if order in ("rising", "falling") else "are the same" }}{% endif %}
  {% if whole %}; overall it is {{ whole }}{% endif %}
  {% if comparable %}(changes from {{ against }} in brackets){% elif against %}({{ against }} has nothing to compare with){% endif %}:
figure_members_line: "{{ rank }}. {{ label }}: {{ figures | join(', ') }}"
figure_day: day
figure_week: week
figure_month: month
figure_quarter: quarter
figure_year: year
figure_previous: change from the one before
figure_last_year: change from a year earlier

# What a metric means
definition: |
  {{ label }} (v{{ version }}): {{ meaning.rstrip(".") }}.{% if excluded %} Left out: {{ excluded | join(", ") }}.{% endif %}
  {{ " " }}It is {{ "updated monthly" if "monthly" in freshness else "updated daily" if "daily" in freshness else "live" }}, and its owner is {{ owner }}.
definition_input: "· {{ label }}: {{ meaning }}"

# Notes
figure_basis: |
  (Basis{% if version %}, version {{ version }}{% endif %}: {% for metric in metrics %}{{ metric.label }}
  {% if not version %} (version {{ metric.version }}){% endif %}
  {% if meaning and loop.first %}, meaning {{ meaning.rstrip(".") }}{% endif %}{{ "; " if not loop.last }}{% endfor %}
  . Data as of {{ as_of }}.)
figure_unavailable: "(Not connected, or not visible to you: {{ labels | join(', ') }}.)"
figure_not_by: ({{ label }} can't be split by {{ dimension }}.)
figure_one_split: (I can split only one way at a time. This is by {{ across }}.)
figure_whole_months: ({{ label }} is kept by whole months, and not by days or weeks.)
figure_unlike: (The periods have {{ days[0] }} and {{ days[1] }} days, so {{ label }} is not directly comparable.)
figure_day_unfinished: (Today is not over, and is compared with a whole day.)
figure_unlisted: (A {{ across }} with no records in the period is not ranked.)
figure_gap: (There is no data on {{ label }} for {{ gap }}. The figures cover only the rest.)
figure_unknown_report: "(Records left out of {{ label }} because their value is unknown: {{ count }}.)"
figure_unknown_withhold: "(Records whose value is unknown: {{ count }}. {{ label }} is withheld until they are filled in.)"
too_many_groups: That makes more than {{ limit }} groups. Please try a shorter period, or a narrower question.

# Why a metric moved
diagnosis_by_formula: By its parts
diagnosis_heading: "{{ split }}, which add up to {{ 'a rise of ' if change > 0 else 'a fall of ' if change < 0 else '' }}{{ size }}:"
diagnosis_cause: |
  · {{ label }}{% if value %} ({{ before }} → {{ value }}){% endif %}:
  {% if size %}{{ "raised" if effect > 0 else "lowered" }} it by {{ size }}{% else %}no effect{% endif %}
diagnosis_rest: The rest
diagnosis_watch_heading: "Related metrics:"

# Thresholds
figure_alarms: |
  {% if who %}For {{ who }}, {% endif %}{{ period }}:
  {% if count %}{{ count }} {{ "metric is" if count == 1 else "metrics are" }} past a threshold{% if against %} (against {{ against }}){% endif %}:
  {% else %}no metric is past its threshold.{% endif %}
figure_alarm: |
  · {{ label }} {{ value }}{% if before %} (it was {{ before }}){% endif %}
  {% if past %}, {{ {"below": "below the threshold of", "above": "above the threshold of", "fell": "down by more than", "rose": "up by more than"}[past] }} {{ limit }}. {{ advice }}{% endif %}

# Column headings
figure_first_day: First day
figure_last_day: Last day
figure_rank: Rank
figure_before: "{{ label }} ({{ against }})"
figure_change: Change in {{ label }}
diagnosis_split: Split
diagnosis_part: Part
diagnosis_effect: Effect on {{ label }}
diagnosis_now: This period
diagnosis_unit: Unit
diagnosis_whole: Total
diagnosis_watched: Related metrics
