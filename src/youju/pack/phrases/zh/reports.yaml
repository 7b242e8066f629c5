report_overview: 说明
report_question: 问题
report_answer: 回答
report_explanation: 模型生成的解读
report_as_of: 数据截至
report_metric: 指标
report_meaning: 口径
report_version: 版本
report_plan: 诊断方案
report_sheet: 工作表
report_content: 内容
report_heading: "{{ label }}{% if unit %}（{{ unit }}）{% endif %}"
report_rows: "{% if shown %}共 {{ shown }} 条{% else %}没有查到记录{% endif %}"
report_cut: "{% if total > shown %}共 {{ total }} 条，{% endif %}这里只有前 {{ shown }} 条，并非全部。缩小时间或范围再问，可以看到其余的。"
chart_cut: （前{{ shown }}项）
no_evidence: 这条回答没有可以下载的依据。
note_too_long: 备注有 {{ length }} 个字，超过了 {{ limit }} 字的上限，请缩短后再发。
