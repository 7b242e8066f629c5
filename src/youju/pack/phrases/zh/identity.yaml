merged_too_many: 已合并的记录超过了 {{ limit }} 条的上限，无法按人统计，请联系管理员。
identity_title: "{{ label }}身份复核"
identity_heading: "{{ label }} {{ first }} 和 {{ second }} 是同一个人吗？估计可能性 {{ percent }}%。"
identity_field: >-
  {{ label }}：{{ {'same': '相同', 'close': '同音或只差一点', 'alike': '部分相同', 'different': '不同', 'blank': '无法比较'}[level]
  }}{% if first or second %}（{{ first or '未填' }} / {{ second or '未填' }}）{% endif %}
identity_key_in_doubt: 标识相同，但可能被借用、填错或多人共用，所以没有自动合并。
identity_phone_in_doubt: 号码可能由家人共用或已经换了主人，不能只凭号码判断。
identity_choice: 同意即合并，以后可以撤销；驳回后不再询问这两条记录。
