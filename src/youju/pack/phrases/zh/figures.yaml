# A metric's value
figure_one: |
  {{ who }}{{ period }}{{ label }} {{ value }}{% if inputs %}（{{ inputs | join("，") }}）{% endif %}
  {% if size %}，比{{ against }}（{{ before }}）{{ "增加" if rose else "减少" }} {{ size }}
  {% if percent %}，{{ "涨幅" if rose else "降幅" }} {{ percent }}{% endif %}
  {% elif known %}，与{{ against }}持平{% elif against %}；{{ against }}没有可比的记录{% endif %}。
figure_several: "{{ who }}{{ period }}{% if against %}（括号内是与{{ against }}相比）{% endif %}："
figure_briefly: |
  {{ label }}{{ " " if label }}{{ value }}
  {% if size %}（{{ "+" if rose else "-" }}{{ percent or size }}）{% elif known %}（持平）{% endif %}
figure_no_value: 暂无数据
figure_points: 个百分点
figure_none: |
  {% if only %}{{ who }}{{ period }}没有{{ labels[0] }}{{ only }}的{{ across }}。
  {% else %}{{ who }}{{ period }}还没有{{ labels | join("、") }}的数据。{% endif %}
figure_cut: （共 {{ total }} 项，这里列出 {{ shown }} 项；其余的在报表里。）

ask_meaning: 「{{ words }}」有不止一种含义，您指的是哪一个？
option_meaning: "{{ label }}（{{ meaning }}）"

# Over time, and by dimension
figure_series: |
  {% if only %}{{ who }}{{ period }}{{ label }}{{ only }}的有：
  {% elif listed %}{{ who }}{{ period }}每{{ across }}的{{ label }}{% if against %}（括号内为{{ against }}）{% endif %}
  {% if varies %}，最高是{{ high[0] }}{{ "等" if high[1:] }}（{{ most }}），最低是{{ low[0] }}{{ "等" if low[1:] }}（{{ least }}）{% endif %}：
  {% elif varies %}{{ period }}按{{ across }}看，{{ label }}最高是{{ high[0] }}{{ "等" if high[1:] }}（{{ most }}），最低是{{ low[0] }}{{ "等" if low[1:] }}（{{ least }}）。{% endif %}
figure_series_line: "· {{ label }}：{{ figures | join('，') }}"
figure_members: |
  {{ who }}{{ period }}
  {% if only %}{{ label }}{{ only }}的{{ across }}有 {{ count }} 个
  {% elif count == 1 %}只有 1 个{{ across }}有{{ label }}的数据，没有其他{{ across }}可比
  {% elif order in ("rising", "falling") and not comparable %}的{{ label }}排不出涨跌
  {% elif named %}，{{ named }}的{{ label }}在 {{ count }} 个{{ across }}中{{ {"most": "从高到低", "least": "从低到高", "rising": "按涨幅", "falling": "按降幅"}[order] }}排第 {{ rank }}
  {% elif none_did %}没有哪个{{ across }}的{{ label }}{{ "上涨" if order == "rising" else "下降" }}
  {% elif first %}{{ label }}{{ {"most": "最高", "least": "最低", "rising": "涨得最多", "falling": "降得最多"}[order] }}的是{{ first[:3] | join("、") }}{{ "等" if first[3:] }}
  {% else %}各{{ across }}的{{ label }}{{ "变化" if order in ("rising", "falling") }}相同{% endif %}
  {% if whole %}；全部{{ across }}整体为 {{ whole }}{% endif %}
  {% if comparable %}（括号内是与{{ against }}相比）{% elif against %}（{{ against }}没有可比的记录）{% endif %}：
figure_members_line: "{{ rank }}. {{ label }}：{{ figures | join('，') }}"
figure_day: 天
figure_week: 周
figure_month: 月
figure_quarter: 季度
figure_year: 年
figure_previous: 环比
figure_last_year: 同比

# Notes
figure_basis: |
  {% if version %}
  （按第 {{ version }} 版口径：{{ metrics[0].label }}{% if meaning %}，即{{ meaning }}{% endif %}
  {% else %}（口径：{% for metric in metrics %}{{ metric.label }}第 {{ metric.version }} 版
  {% if meaning and loop.first %}，即{{ meaning }}；{% else %}{{ "、" if not loop.last }}{% endif %}{% endfor %}{% endif %}
  。数据截至{{ as_of }}。）
figure_unavailable: （{{ labels | join("、") }}没有接入数据，或不在您可查看的范围内。）
figure_not_by: （{{ label }}不能按{{ dimension }}拆分。）
figure_one_split: （一次只能按一种方式拆分，这里是按{{ across }}。）
figure_whole_months: （{{ label }}只有整月的数，不能细到天或周。）
figure_unlike: （两期长短不同，是 {{ days[0] }} 天对 {{ days[1] }} 天，{{ label }}不宜直接比较。）
figure_day_unfinished: （今天还没过完，用来比较的是一整天的数。）
figure_unlisted: （这段时间没有记录的{{ across }}不参加排名。）
figure_gap: （{{ gap }}没有{{ label }}的数据，上面的数字只反映其余的时间。）
figure_unknown_report: （{{ label }}有 {{ count }} 条记录的值未知，没有计入。）
figure_unknown_withhold: （{{ label }}有 {{ count }} 条记录的值未知，补齐之前不给出数字。）
too_many_groups: 分组超过了 {{ limit }} 个，请缩小时间或范围。

# What a metric means
definition: |
  {{ label }}（第 {{ version }} 版口径）：{{ meaning }}。{% if excluded %}不计入{{ excluded | join("、") }}。{% endif %}
  数据{{ "每月结束后更新" if "monthly" in freshness else "每天结束后更新" if "daily" in freshness else "实时更新" }}，口径由{{ owner }}负责。
definition_input: · {{ label }}：{{ meaning }}

# Why a metric moved
diagnosis_by_formula: 按构成
diagnosis_heading: "{{ split }}，各项合计{{ '增加' if change > 0 else '减少' if change < 0 else '为' }} {{ size }}："
diagnosis_cause: |
  · {{ label }}{% if value %}（{{ before }} → {{ value }}）{% endif %}：
  {% if size %}{{ "拉高" if effect > 0 else "拉低" }} {{ size }}{% else %}没有影响{% endif %}
diagnosis_rest: 其余
diagnosis_watch_heading: 相关指标：

# Thresholds
figure_alarms: |
  {{ who }}{{ period }}{% if count %}有 {{ count }} 项指标异常{% if against %}（与{{ against }}相比）{% endif %}：
  {% else %}的指标没有超出警戒线的。{% endif %}
figure_alarm: |
  · {{ label }} {{ value }}{% if before %}（之前 {{ before }}）{% endif %}
  {% if past %}，{{ {"below": "低于警戒线", "above": "高于警戒线", "fell": "降幅超过", "rose": "涨幅超过"}[past] }} {{ limit }}。{{ advice }}{% endif %}

# Column headings
figure_first_day: 开始日期
figure_last_day: 结束日期
figure_rank: 名次
figure_before: "{{ label }}（{{ against }}）"
figure_change: "{{ label }}变化"
diagnosis_split: 拆分方式
diagnosis_part: 项目
diagnosis_effect: 对{{ label }}的影响
diagnosis_now: 本期
diagnosis_unit: 单位
diagnosis_whole: 合计
diagnosis_watched: 相关指标
