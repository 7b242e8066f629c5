# A complaint goes to the manager, and may name anyone.
- as: tenant
  turns:
    - {say: 我要投诉管家孙悦宁，三天不回消息, outcome: confirm, has: [三天不回消息]}
    - {say: 确认, outcome: submitted, has: [程立峰]}
    - {as: housekeeper, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager, say: 我的待办, has: [孙悦宁]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {file_complaint: {resident_id: 1}}}
- as: tenant
  turns:
    - {say: 我要投诉管家孙悦宁，三天不回消息, outcome: confirm, has: [三天不回消息]}
    - {say: 确认, outcome: submitted, has: [程立峰]}
    - {as: manager, say: 我的待办, has: [孙悦宁]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {file_complaint: {resident_id: 1}}}
    - {say: 撤销投诉, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [撤销]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {withdraw_complaint: {resident_id: 1}}}
- as: tenant2
  turns:
    - {say: 我要投诉, outcome: clarify, has: [什么事]}
    - {say: 楼上每天半夜拖椅子, outcome: confirm, has: [拖椅子]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager2, say: 我的待办, has: [拖椅子]}
    - {as: manager2, say: 同意, outcome: done, has: [回执号 R-], sent: {file_complaint: {resident_id: 18, grievance: 楼上每天半夜拖椅子}}}
- as: tenant
  turns:
    - {say: 我要投诉管家孙悦宁，三天不回消息, outcome: confirm, has: [三天不回消息]}
    - {say: 确认, outcome: submitted, has: [程立峰]}
    - {as: manager, say: 我的待办}
    - {as: manager, say: 退回，请补充具体日期}
    - {say: 我的申请, outcome: confirm, has: [请补充具体日期]}
    - {say: 确认，说明：3月17日到19日, outcome: submitted}
    - {as: manager, say: 我的待办, has: [孙悦宁]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {file_complaint: {resident_id: 1}}}

# Privacy
- as: tenant
  turns:
    - {say: 我想导出我的个人信息, outcome: confirm, has: ["138****0001"]}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [导出]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {export_personal_data: {resident_id: 1}}}
- as: tenant
  turns:
    - {say: 个人信息请求, outcome: clarify, options: [导出, 删除]}
    - {pick: 导出, outcome: confirm}
    - {say: 确认, outcome: submitted}
    - {as: manager, say: 我的待办, has: [导出]}
    - {as: manager, say: 同意, outcome: done, has: [回执号 R-], sent: {export_personal_data: {resident_id: 1}}}
- as: tenant-former
  turns:
    - {say: 请把我的个人信息都删掉, outcome: confirm, has: [永久删除]}
    - {say: 确认, outcome: submitted}
    - {as: platform, say: 我的待办, has: [没有等您处理的事]}
    - {as: manager, say: 我的待办, has: [魏书瑶]}
    - {as: manager, say: 同意, outcome: submitted}
    - {as: platform, say: 我的待办, has: [魏书瑶]}
    - {as: platform, say: 同意, outcome: done, has: [回执号 R-], sent: {erase_personal_data: {resident_id: 9}}}
    - {say: 导出个人信息, outcome: refused, has: [手机号]}
- as: tenant
  turns:
    - {say: 把我的个人信息删除, outcome: refused, has: [还没有了结]}

# Tasks, and a person
- as: manager
  turns:
    - {say: 今天有什么需要我审批的, skill: my_tasks, has: [没有等您处理的事]}
- as: tenant
  turns:
    - {say: 我打算续租半年, outcome: confirm, has: ["2026年4月30日", "14,100.00 元"]}
    - {say: 确认, outcome: submitted}
    - {say: 看看我提过的申请, outcome: submitted, has: [经理审批]}
- as: tenant
  turns:
    - {say: 帮我找一下真人客服, outcome: handed_off, has: [孙悦宁]}
    - {as: housekeeper, say: 我的待办, has: [苏念安]}
    - {as: housekeeper2, say: 我的待办, has: [没有等您处理的事]}
- as: tenant2
  turns:
    - {say: 我想跟管家本人说, outcome: handed_off, has: [柏思齐]}
- as: owner
  turns:
    - {say: 给我转人工客服, outcome: handed_off, has: [程立峰]}
