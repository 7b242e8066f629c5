# Answers
you: 您
you_at: 您在{{ place }}
cut: （共 {{ total }} 条，这里只列出前 {{ shown }} 条；缩小时间或范围可以看到其余的。）
understood: （查询条件：{{ terms | join("、") }}）
unheeded: （这里没能按「{{ words }}」筛选。）
range: |
  {% if low and high and with_low and with_high %}{{ low if low == high else low ~ "到 " ~ high }}{% else %}
  {% if low %}{{ "不低于" if with_low else "超过" }} {{ low }}{% endif %}{% if low and high %}且{% endif %}
  {% if high %}{{ "不超过" if with_high else "不到" }} {{ high }}{% endif %}{% endif %}
nothing: 没有查到{{ who }}的{{ title }}记录。
checked: 已核对：{{ labels | join("、") }}。
partly_seen: |
  （{{ name }}不在您的管理范围内，这里只看得到与您的范围有关的记录
  {% if unseen %}；没能核对：{{ unseen | join("、") }}{% endif %}。）
put_off: （{{ titles | join("、") }}请等这件事说完再提一次。）
still_waiting: （刚才的「{{ title }}」还没提交，接着回答上一个问题就行；不办了请说「算了」。）
explanation_label: 【AI 解读，仅供参考】
fact: "{% if whose %}{{ whose }}的{% endif %}{{ label }}：{{ value }}"
fact_count: "{{ label }}：{{ count }} 条"
reveal: 查看完整{{ label }}

# Questions
ask_skill: |
  {% if titles | length == 1 %}您是想问「{{ titles[0] }}」吗？
  {% else %}您是想问「{{ titles[:-1] | join("」、「") }}」还是「{{ titles[-1] }}」？{% endif %}
again_same: （能查到的就是这些。）
again_what_now: "{% if person %}还是解决不了的话，可以说「{{ person }}」。{% endif %}"
again_doubt: |
  （{{ time }} 重新查过了，以上都来自系统里的记录。
  {%- if person %}觉得记录本身有误，可以回复「{{ person }}」。{% endif %}）
again_puzzled: （哪一项不清楚，可以直接问那一项{% if person %}，也可以回复「{{ person }}」{% endif %}。）
again_more: （{% if cut %}一次只列这么多。加上条件再问，就能看到其余的{% else %}就这些，没有别的了{% endif %}。）
displeased: 抱歉，没能帮上您。
ask_which_listed: 您说的是哪一位？
ask_what: 您想查{{ terms | join("、") }}的什么？
ask_whom: 您说的是哪位{{ label }}？请告诉我姓名。
ask_not_linked: 您的账号没有对应的{{ label }}档案。想查哪位{{ label }}？请告诉我姓名。
ask_namesake: 有 {{ total }} 个{{ label }}都对得上「{{ name }}」，您说的是哪一个？
ask_near: 没有找到正好叫「{{ name }}」的，您说的是下面的{{ label }}吗？
ask_more_detail: 这里只列出前 {{ shown }} 个，也可以说得更具体些。
ask_not_found: 在您可以查看的范围里没有找到「{{ name }}」，请核对后再告诉我。
ask_date: 「{{ words }}」不是有效的日期或时间段，请再说一次是什么时候。
ask_amount: 「{{ words }}」是个大概的数，请告诉我具体是多少。
ask_fewer: 一次最多查 {{ most }} 项，请分开问。
ask_back_period: 您想看哪段时间的？
ask_back_whom: 您想看谁的？
ask_back_detail: 您具体想了解哪一方面？
ask_one_period: 一次只能办连续的一段日期，您说的是哪一段？
ask_one_only: 一次只能办一个{{ label }}的，先办哪一个？
ask_which_option: 请回复序号，告诉我是哪一个。
choose_first: 还没有可以确认的内容，请先回复序号选一个：
unheeded_in_action: 我没法按「{{ words }}」来办，没有做任何改动。请直接说具体的人和日期。
ask_again: 没有这个选项，或者它已经失效。请重新选择，或直接告诉我要查什么。
ask_reword: 抱歉。请告诉我正确的名字或时间，或者换个说法再问一次。
option_everyone: 查全部{{ label }}
option_any_amount: 不按这个数，直接查
option_myself: 查我本人的{{ title }}

# Turning down
refuse_domain: 您的身份不能查询「{{ title }}」。
refuse_capability: 您的身份不能使用「{{ title }}」。
refuse_entity_type: 「{{ title }}」不能按{{ label }}来查，去掉这个条件再问一次吧。
refuse_scope: 您的账号没有查看「{{ title }}」的权限。
refuse_no_scope: 您的账号还没有分配可以查看的范围，请联系管理员。
refuse_partial: 这个人不在您的管理范围内，您看不到对方的「{{ title }}」。
refuse_others: 抱歉，我只能为您查询本人的信息，不能查别人的。
refuse_for_others: 抱歉，「{{ title }}」我只能为您本人办理，不能替别人办。
not_available: 我明白您要的是「{{ title }}」，但这项功能还没有开通。
refuse_risk: 「{{ title }}」会改动业务数据，这里还不能办理，我没有做任何改动，请通过原来的渠道办理。
refuse_guard: 这次查询没有通过安全校验，结果不能显示，已经留下记录，请联系管理员。
unsupported: 这个我帮不上忙。
greeting: 您好，我是{{ title }}，由程序自动回答。
thanks: 好的，有需要随时问我。
cancelled: 好的，不查了。
can_ask: 您可以问我：{{ titles | join("、") }}。
