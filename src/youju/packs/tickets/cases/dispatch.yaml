# A whole number and a group are an order, which needs no confirmation.
- as: dispatcher
  turns:
    - {say: 把T26030413派给电气组, outcome: done, has: [电气组], sent: {dispatch_ticket: {ticket_id: 413, team_id: 1, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: T26030412 派给制冷组, outcome: done, has: [制冷组], sent: {dispatch_ticket: {ticket_id: 412, team_id: 4, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: t26030414分给机械组, outcome: done, has: [机械组], sent: {dispatch_ticket: {ticket_id: 414, team_id: 2, confidence: absent}}}

# Anything looser is shown first.
- as: dispatcher
  turns:
    - {say: 尾号0413派给电气组, skill: dispatch_ticket, outcome: confirm, has: [T26030413, 电气组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 413, team_id: 1, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: "0408给电气", skill: dispatch_ticket, outcome: confirm, has: [T26030408, 电气组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 408, team_id: 1, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: 把鼎盛塑胶那单派给机械组, skill: dispatch_ticket, outcome: confirm, has: [T26030413, 机械组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 413, team_id: 2, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: 尾号0414按建议派, skill: dispatch_ticket, outcome: confirm, has: [T26030414, 机械组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 414, team_id: 2, confidence: absent}}}
- as: supervisor
  turns:
    - {say: "0412派下去", skill: dispatch_ticket, outcome: confirm, has: [T26030412, 制冷组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 412, team_id: 4, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: 冷水机那单派给制冷组, skill: dispatch_ticket, outcome: confirm, has: [T26030412, 制冷组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 412, team_id: 4, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: "0412该给谁"}
    - {say: 按建议派, outcome: confirm, has: [T26030412]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 412, team_id: 4, confidence: absent}}}
    - {say: 这单到哪了, skill: ticket_status, has: [已派给制冷组]}
- as: dispatcher
  turns:
    - {say: "0413到哪了"}
    - {say: 派给电气组, outcome: confirm, has: [T26030413]}
- as: dispatcher
  turns:
    - {say: "0408按建议派", outcome: clarify, has: [哪个组]}
    - {say: 电气组, outcome: confirm, has: [T26030408, 电气组]}
- as: dispatcher
  turns:
    - {say: 我要派单, outcome: clarify, options: [T26030408, T26030412, T26030413, T26030414]}
    - {pick: T26030414, outcome: confirm, has: [机械组]}
- as: dispatcher
  turns:
    - {say: "0413派给电气组", outcome: confirm}
    - {say: 不对，改成机械组, outcome: confirm, has: [机械组]}
    - {say: 确认, outcome: done, state: done, sent: {dispatch_ticket: {ticket_id: 413, team_id: 2, confidence: absent}}}
- as: dispatcher
  turns:
    - {say: T26030413派给机械组, outcome: done, sent: {dispatch_ticket: {ticket_id: 413, team_id: 2, confidence: absent}}}
    - {say: 撤销, outcome: confirm}
    - {say: 确认, outcome: done, sent: {recall_ticket: {ticket_id: 413}}}
    - {say: "0413到哪了", has: [被退回了]}
- as: dispatcher
  turns:
    - {say: "0413派给电气组", outcome: confirm}
    - {say: 取消, outcome: cancelled}
- as: dispatcher
  turns:
    - {say: "0405派给机械组", outcome: refused, has: [已经在电气组]}
- as: dispatcher
  turns:
    - {say: "0401派给电气组", outcome: refused, has: [已经完成]}
- as: dispatcher
  turns:
    - {say: T26030413派给液压组, outcome: refused, has: [电气组]}
- as: dispatcher
  turns:
    - {change: UPDATE teams SET active = 0 WHERE id = 1, say: "0413派给电气组", outcome: refused, has: [不接单]}
- as: dispatcher
  turns:
    - {say: T26030413派给电气组了吗, skill: ticket_status, has: [还没有派到]}
- as: dispatcher
  turns:
    - {say: 待分派的工单都有哪些}
    - {say: 第二个给电气, outcome: confirm, has: [T26030413, 电气组]}
- as: dispatcher
  turns:
    - {say: 给机械组, outcome: clarify}
    - {say: 还有几张单没派, has: ["4 张"]}
- {as: dispatcher, turns: [{say: 轴承响那张派给机械组, outcome: confirm, has: [T26030414]}]}
