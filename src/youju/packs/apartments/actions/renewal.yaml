title: 续租
version: 1
risk: L3
touches: [contracts, money]
words: [续约, 续签]
roles: [student, housekeeper, manager]

inputs:
  lease_id:
    label: 租约
    type: record
    of: lease
    show: "{{ resident_name }}在{{ building_name }}{{ room_name }}的租约"
    ask: 要给哪位租客续租？请告诉我姓名。
  term:
    label: 续租时长
    type: choice
    choices: {quarter: 三个月, semester: 一学期, half_year: 半年, year: 一年}
    ask: 想续多久？

preconditions:
  running:
    needs: SELECT add_days(ends_on, 1) AS continues_on, rent FROM lease WHERE id = :lease_id AND status = 'active'
    columns: {continues_on: {label: 续租起始日, type: date}}
    otherwise: "{{ lease_id }}不在履行中，不能续租。"
  near_its_end:
    forbids: SELECT ends_on FROM lease WHERE id = :lease_id AND days_between(:today, ends_on) > :renewal_window_days
    otherwise: 租约到{{ ends_on }}才到期，到期前 {{ renewal_window_days }} 天内才能续租。
  nothing_overdue:
    forbids: SELECT SUM(owed) AS overdue FROM bill WHERE lease_id = :lease_id AND owed > 0 AND due_on < :today
    columns: {overdue: 逾期金额}
    otherwise: 还有 {{ overdue }}逾期未缴，缴清后才能续租。
  on_offer:
    needs: |
      SELECT p.months, l.rent * p.months AS total FROM lease l JOIN plan p ON p.operator_id = l.operator_id
      WHERE l.id = :lease_id AND p.term = :term
    columns: {total: {label: 租金合计, type: money}}
    otherwise: 这里没有{{ term }}的租期，请换一个时长。

summary: 把{{ lease_id }}从{{ continues_on }}起续 {{ months }}，月租仍是 {{ rent }}，租金合计 {{ total }}

gate:
  manager: {label: 经理审批, to: manager, within: 48h, escalate: superior}

tools: [renew_lease, revoke_renewal]
steps:
  renew: {kind: write, label: 延长租约, tool: renew_lease}
receipts: [renew]
lock: lease {{ lease_id }}
same: [lease_id]
undo:
  steps: {renew: revoke_renewal}

say:
  done: 续租已办好，回执号 {{ receipt }}。押金沿用，不用再交。
