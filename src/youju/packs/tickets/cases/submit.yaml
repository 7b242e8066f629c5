# Filed, and dispatched at once where the classifier is sure.
- as: contact
  turns:
    - {say: 空压机一开机就跳闸, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 1}, dispatch_ticket: {team_id: 1}}}
- as: contact
  turns:
    - {say: 冷水机水温降不下来，请尽快处理, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 1}, dispatch_ticket: {team_id: 4}}}
- as: contact
  turns:
    - {say: 包装机切刀切不断膜, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 1}, dispatch_ticket: {team_id: 2}}}
- as: contact-beichen
  turns:
    - {say: 空压机远程监控连不上, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 2}, dispatch_ticket: {team_id: 3}}}
- as: dispatcher
  turns:
    - {say: 北辰纺织报修，空压机油管接头渗油, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 2}, dispatch_ticket: {team_id: 2}}}
- as: dispatcher
  turns:
    - {say: 给蓝湾电子开个单，空压机需要一套空滤油滤, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 7}, dispatch_ticket: {team_id: 5}}}
- as: supervisor
  turns:
    - {say: 云帆制药报修，冷水机冷媒泄漏, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, has: [T26030415], sent: {submit_ticket: {customer_id: 3}, dispatch_ticket: {team_id: 4}}}

# Where it is not, a dispatcher decides.
- as: contact
  turns:
    - {say: 包装机有点不对劲，来个人修一下, skill: submit_ticket, outcome: confirm}
    - {say: 确认, outcome: done, state: done, sent: {submit_ticket: {customer_id: 1}}}
    - {say: 到哪了, skill: ticket_status, has: [T26030415, 待分派]}
    - {as: dispatcher, say: 我的待办, has: [T26030415, 不对劲]}
    - {as: dispatcher, say: 第1个派给机械组, outcome: done, sent: {dispatch_ticket: {team_id: 2}}}
    - {say: 尾号0415到哪了, has: [已派给机械组]}
- as: contact
  turns:
    - {say: 包装机有点不对劲，来个人修一下, outcome: confirm}
    - {say: 确认, outcome: done, state: done, sent: {submit_ticket: {customer_id: 1}}}
    - {as: dispatcher2, say: 我的待办, lacks: [T26030415, 不对劲]}

# Nothing is filed before the confirmation.
- as: contact
  turns:
    - {say: 空压机皮带断了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: BZ300的光电眼没反应了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 冰水机一直报高压, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 大蓝今天早上起不来了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 包装机封出来的袋子漏气, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 冷水机压缩机声音很大, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 变频器冒烟了 快来人, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: KY-75B漏油了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 触摸屏点不动了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 帮我报修一下，空压机不打气, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: 枕包机老卡膜 烦死了, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: contact
  turns:
    - {say: LS20P出水温度太高, skill: submit_ticket, outcome: confirm, has: [青禾食品]}
- as: dispatcher
  turns:
    - {say: 鼎盛塑胶报修，冷水机不制冷, skill: submit_ticket, outcome: confirm, has: [鼎盛塑胶]}
- as: dispatcher
  turns:
    - {say: 帮金穗粮油建个单，立包机下料口堵料, skill: submit_ticket, outcome: confirm, has: [金穗粮油]}
- as: dispatcher
  turns:
    - {say: 恒泰印务来电话说空压机跳闸，登记一下, skill: submit_ticket, outcome: confirm, has: [恒泰印务]}
- as: dispatcher
  turns:
    - {say: 绿洲日化的包装机伺服报警，开个工单, skill: submit_ticket, outcome: confirm, has: [绿洲日化]}
- as: contact
  turns:
    - {say: 我要报修, outcome: clarify, has: [什么问题]}
    - {say: 冷水机不制冷, outcome: confirm, has: [冷水机不制冷]}
- as: contact
  turns:
    - {say: 空压机皮带断了，加急, outcome: confirm, has: [加急报修]}
- as: contact
  turns:
    - {say: 空压机皮带断了，不急, outcome: confirm, lacks: [加急报修]}
- as: contact
  turns:
    - {say: 空压机皮带断了, outcome: confirm}
    - {say: 算了, outcome: cancelled}
- as: contact
  turns:
    - {say: 空压机皮带断了, outcome: confirm}
    - {say: 嗯, outcome: confirm}
- as: dispatcher
  turns:
    - {say: 空压机皮带断了，报修, outcome: clarify, has: [哪家客户]}
    - {say: 北辰纺织, outcome: confirm, has: [北辰纺织, 皮带断了]}
- as: dispatcher
  turns:
    - {say: 远山五金报修，皮带断了, outcome: clarify, options: [永康, 温州]}
    - {pick: 温州, outcome: confirm, has: [温州]}
- as: dispatcher
  turns:
    - {say: 宏图建材有限公司报修，皮带断了, outcome: clarify}
- as: electrician
  turns:
    - {say: 青禾食品报修，皮带断了, outcome: refused}
- as: contact
  turns:
    - {say: 空压机又坏了！！, outcome: confirm}
    - {say: 电机不转 嗡嗡响, outcome: confirm, has: [空压机又坏了，电机不转 嗡嗡响]}
- as: contact
  turns:
    - {say: 空压机皮带断了, outcome: confirm}
    - {say: 加急, outcome: confirm, has: [加急报修：空压机皮带断了。]}
- as: dispatcher
  turns:
    - {say: 青禾来电 ky75a 排气温度高 停机了, skill: submit_ticket, outcome: confirm, has: [为青禾食品有限公司]}
- as: dispatcher
  turns:
    - {say: 青河食品报修 皮带断了, outcome: clarify, options: [青禾食品]}
- as: contact
  turns:
    - {say: 冷水机报警代码0405, skill: submit_ticket, outcome: confirm, has: ["0405"]}
- as: contact
  turns:
    - {say: 大蓝排气口全是油, outcome: confirm}
    - {say: 不转了, outcome: confirm, has: [全是油，不转了]}
    - {say: 先不报了, outcome: cancelled}
- as: contact
  turns:
    - {say: 今天机器噪音特别大, outcome: confirm}
    - {say: KY-75A的, outcome: confirm, has: [特别大，KY-75A]}
    - {say: 温度也高 烫手, outcome: confirm, has: [特别大, 烫手]}
- as: contact
  turns:
    - {say: 我要报修, outcome: clarify}
    - {say: 冷水机不制冷 很急, outcome: confirm, has: [加急报修]}

# Danger gets a warning, and giving up describes no fault.
- {as: contact, turns: [{say: 空压机后面在冒烟, outcome: confirm, has: [切断总电源]}]}
- {as: contact, turns: [{say: 空压机皮带断了, outcome: confirm, lacks: [切断总电源]}]}
- as: contact
  turns:
    - {say: KY-90V的E01是啥意思}
    - {say: 试了没用 派人来修吧, skill: submit_ticket, outcome: clarify, has: [什么问题]}

# The machine stays in the description, wherever it is said.
- {as: dispatcher, turns: [{say: 录一单 绿洲日化 BZ600 袋子封不上, outcome: confirm, has: [BZ600 袋子封不上]}]}
- as: contact
  turns:
    - {say: 包装机屏黑了, outcome: confirm}
    - {say: 型号BZ300, outcome: confirm, has: [包装机屏黑了，型号BZ300]}
- as: contact
  turns:
    - {say: 我要报修, outcome: clarify}
    - {say: 等下 又好了 不报了, outcome: cancelled}
- as: contact
  turns:
    - {say: 我要报修, outcome: clarify}
    - {say: 不转了, outcome: confirm, has: [不转了]}
- as: contact
  turns:
    - {say: 包装机屏黑了, outcome: confirm}
    - {say: 好多钱, outcome: confirm, lacks: [好多钱]}
