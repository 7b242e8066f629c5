title: 身份核验
version: 1
risk: L3
touches: [identity]
words: [实名认证, 实名, 核验, 认证]
roles: [student, housekeeper, manager]

inputs:
  resident_id: {label: 租客, type: record, of: resident, ask: 要给哪位租客提交核验？请告诉我姓名。}
  document:
    label: 证件
    type: choice
    choices: {id_card: 身份证, passport: 护照, permit: 通行证}
    ask: 用身份证、护照还是通行证核验？证件号不用发在这里，管家会当面核对原件。

preconditions:
  unverified:
    needs: SELECT id FROM resident WHERE id = :resident_id AND verification <> 'verified'
    otherwise: "{{ resident_id }}的身份核验之前就通过了，不用再提交。"

summary: 用{{ document }}为{{ resident_id }}做身份核验，需当面出示原件

gate:
  original: {label: 管家核对原件, to: [housekeeper, manager], within: 48h, escalate: superior}

tools: [verify_identity]
steps:
  verify: {kind: write, label: 登记身份核验, tool: verify_identity}
receipts: [verify]
lock: identity of {{ resident_id }}
same: [resident_id]
undo: none

say:
  done: 身份核验已通过，回执号 {{ receipt }}。有待签的租约的话，现在可以说「我要签约」。
