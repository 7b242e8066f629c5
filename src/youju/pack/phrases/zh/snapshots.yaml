snapshot_pseudonym: 代号
snapshot_cut: 符合条件的共 {{ qualified }} 个，按您的要求只取了前 {{ size }} 个。
snapshot_excluded: |
  没有计入的：{% for reason, count in reasons.items() %}{{ reason }} {{ count }} 个{{ "。" if loop.last else "、" }}{% endfor %}
snapshot_kept: 名单已存好，{{ until }} 前有效，期间不会重新计算。要在别的对话里用它，请发名单编号 {{ reference }}。
snapshot_named: 选定名单里的{% if size < whole %} {{ size }} 个（共 {{ whole }} 个）{% else %}全部 {{ size }} 个{% endif %}
snapshot_compared: "{{ '后' if later else '前' }}一份共 {{ size }} 个，数据截至{{ day }}。"
snapshot_bad_limit: 要取的个数须是正整数，请再说一次。
snapshot_too_large: 结果超过了 {{ most }} 个的上限，没有生成名单。请缩小范围后再试。
reference_not_found: 在您可以使用的范围里没有这个名单编号，请核对，或者重新筛选一次。
reference_stale: 这份名单已经过期，或者它依据的口径已经变了，不能再用。我不会自动重算，请重新筛选一次。
ask_one_reference: 一次只能用一份名单，请告诉我是哪个编号。
ask_length: 「{{ words }}」不是有效的天数范围，请像「30到90天」或「超过60天」这样再说一次。
