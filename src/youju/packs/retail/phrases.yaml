# The only values that a retail metric finds unknown are the members of orders.
figure_unknown_report: （另有 {{ count }} 笔订单没有留会员信息，不计入{{ label }}。）
unsupported: 这个我帮不上忙，需要的话可以说「转人工」。
refuse_domain: 您的身份不能使用「{{ title }}」，需要的话可以说「转人工」。
refuse_scope: 您的账号没有查看「{{ title }}」的权限，需要的话可以说「转人工」。
refuse_entity_type: |
  {% if title == "发券" %}这里只能给筛出来的一批会员发券。给某一位会员单独发券，请到营销系统里办。
  {% else %}「{{ title }}」不能按{{ label }}来查，去掉这个条件再问一次吧。{% endif %}
# 60 天以上没有到店 reads better than 不低于 60 天.
range: |
  {% if low and high and with_low and with_high %}{{ low if low == high else low ~ "到 " ~ high }}{% else %}
  {% if low %}{{ low ~ "以上" if with_low else "超过 " ~ low }}{% endif %}{% if low and high %}且{% endif %}
  {% if high %}{{ "不超过" if with_high else "不到" }} {{ high }}{% endif %}{% endif %}
