- as: dispatcher
  turns:
    - {say: 空压机一开机就跳闸该派给哪个组, skill: triage_advice, has: [建议派给电气组]}
- as: dispatcher
  turns:
    - {say: 接触器烧了归谁管, skill: triage_advice, has: [建议派给电气组]}
- as: dispatcher
  turns:
    - {say: 机头漏油应该找哪个组, skill: triage_advice, has: [建议派给机械组]}
- as: dispatcher
  turns:
    - {say: 轴承异响该给谁, skill: triage_advice, has: [建议派给机械组]}
- as: dispatcher
  turns:
    - {say: 远程监控连不上派哪个组, skill: triage_advice, has: [建议派给软件组]}
- as: dispatcher
  turns:
    - {say: 程序升级失败该谁处理, skill: triage_advice, has: [建议派给软件组]}
- as: dispatcher
  turns:
    - {say: 冷水机不制冷该派给谁, skill: triage_advice, has: [建议派给制冷组]}
- as: dispatcher
  turns:
    - {say: 冷媒泄漏归哪个组, skill: triage_advice, has: [建议派给制冷组]}
- as: dispatcher
  turns:
    - {say: 备件少发了一件该派给谁, skill: triage_advice, has: [建议派给备件组]}
- as: dispatcher
  turns:
    - {say: 尾号0412应该给哪个组, skill: triage_advice, has: [建议派给制冷组]}
- as: dispatcher
  turns:
    - {say: T26030414派给谁合适, skill: triage_advice, has: [建议派给机械组]}
- as: dispatcher
  turns:
    - {say: 触摸屏死机是软件还是电气的问题, skill: triage_advice, has: [建议派给软件组]}
- as: electrician
  turns:
    - {say: 以前变频器报过流都怎么修, skill: triage_advice, has: [更换变频器驱动板]}
- as: dispatcher
  turns:
    - {say: "0411该给哪个组", has: [现在在电气组, 建议派给软件组]}
- as: dispatcher
  turns:
    - {say: 横封处有焦糊味该派给谁, has: [再看一眼]}
- as: dispatcher
  turns:
    - {say: 这张单应该给哪个组, has: [告诉我工单号], lacks: [把握]}
- as: dispatcher
  turns:
    - {say: "0412到哪了"}
    - {say: 这单该给谁, has: [T26030412, 制冷组]}
- as: dispatcher
  turns:
    - {say: "0412到哪了"}
    - {say: 有类似的吗, has: [T26030412, 膨胀阀]}
- as: dispatcher
  turns:
    - {say: "0412该给谁"}
    - {say: 机头漏油该派给谁, has: [建议派给机械组], lacks: [T26030412]}
- as: dispatcher
  turns:
    - {say: 那个东西该派给哪个组, has: [告诉我工单号], lacks: [建议派给]}
- as: mechanic
  turns:
    - {say: "0407啥毛病", skill: ticket_status}
    - {say: 这个该给谁, skill: triage_advice, has: [T26030407]}
- as: dispatcher
  turns:
    - {say: 绿洲的单到哪了, has: [T26030408]}
    - {say: 有类似的没, skill: triage_advice, has: [T26030408]}

# A customer's name, or a word of the description, finds the ticket.
- as: dispatcher
  turns:
    - {say: 金穗那单派给谁好, has: [T26030414, 建议派给机械组]}
    - {say: 就他们, outcome: confirm, has: [T26030414, 机械组]}
- {as: dispatcher, turns: [{say: 金穗说冷媒泄漏 该给哪个组, has: [建议派给制冷组], lacks: [T26030414]}]}
- {as: dispatcher2, turns: [{say: 轴承那单给谁合适, lacks: [T26030414]}]}
