title: 签约
version: 1
risk: L3
touches: [contracts, money]
words: [签合同, 签署, 签租约]
# Nobody signs for someone else.
roles: [student]

inputs:
  lease_id:
    label: 租约
    type: record
    of: lease
    show: "{{ resident_name }}在{{ building_name }}{{ room_name }}的租约"
    ask: 要签哪一份租约？

preconditions:
  unsigned:
    needs: SELECT starts_on, ends_on, rent, deposit, penalty FROM lease WHERE id = :lease_id AND status = 'unsigned'
    otherwise: "{{ lease_id }}不在待签署的状态。"
  verified:
    needs: SELECT id FROM lease WHERE id = :lease_id AND verification = 'verified'
    otherwise: 签约前要先通过身份核验。可以对我说「提交身份核验」。

summary: |
  签署{{ lease_id }}：{{ starts_on }}至{{ ends_on }}，月租 {{ rent }}，押金 {{ deposit }}，
  提前退租违约金 {{ penalty }}

gate:
  manager: {label: 经理审批, to: manager, within: 24h, escalate: superior}

tools: [sign_lease, revoke_signature]
steps:
  sign: {kind: write, label: 签署租约, tool: sign_lease}
  prepare: {kind: notify, label: 通知管家, to: [housekeeper, manager], say: "{{ lease_id }}从{{ starts_on }}起租，请准备交房（签约回执号 {{ sign }}）。"}
receipts: [sign]
lock: lease {{ lease_id }}
undo:
  steps: {sign: revoke_signature}
  within: 3d
  preconditions:
    not_begun:
      needs: SELECT id FROM lease WHERE id = :lease_id AND starts_on > :today
      otherwise: 租期开始后不能撤销签约，不想住了可以说「我要退租」。

say:
  done: 租约已签署，回执号 {{ receipt }}。{{ starts_on }}起可以入住。
