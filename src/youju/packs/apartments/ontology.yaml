objects:
  operator:
    label: 运营方
    table: operators
    owner: {operator: id}
    access:
      student: &whole_operator {scope: [operator]}
      housekeeper: *whole_operator
      landlord: *whole_operator
    fields:
      name: {label: 运营方}

  building:
    label: 楼栋
    table: buildings
    owner: {operator: operator_id, building: id}
    access: {student: *whole_operator, landlord: *whole_operator}
    relations:
      operator: {to: operator, by: operator_id}
    fields:
      name: {label: 楼栋}
      city: {label: 城市}
      service_fee: {label: 每月服务费, type: money, column: service_fee_fen}
      operator_name: {from: operator.name}

  room:
    label: 房间
    table: rooms
    owner: {operator: operator_id, building: building_id, landlord: landlord_id, room: id}
    access:
      # Students see what is on offer, and not which other rooms are lived in.
      student: {scope: [operator], where: status = 'vacant'}
    relations:
      building: {to: building, by: building_id}
    fields:
      name: {label: 房间, type: code}
      number: {label: 房号, type: number}
      building_name: {from: building.name}
      service_fee: {from: building.service_fee}
      layout: {label: 户型, values: {single: 单间, studio: 独卫套间, twin: 双人间, flat: 一室一厅}}
      area: {label: 面积, type: number, unit: 平方米}
      rent: {label: 月租, type: money, column: rent_fen}
      status: {label: 状态, values: {vacant: 可租, reserved: 已预订, let: 已出租}}

  housekeeper:
    label: 管家
    select: |
      SELECT a.id, a.name, a.on_duty, a.operator_id, b.building_id FROM accounts a JOIN account_buildings b ON b.account_id = a.id
      WHERE a.role = 'housekeeper' AND a.status = 'active'
    owner: {operator: operator_id, building: building_id}
    access: {student: *whole_operator}
    fields:
      name: {label: 管家}
      on_duty: {label: 在岗, type: flag}

  plan:
    label: 租期方案
    table: plans
    owner: {operator: operator_id}
    access: {student: *whole_operator, housekeeper: *whole_operator}
    fields:
      term: {label: 租期, values: {quarter: 三个月, semester: 一学期, half_year: 半年, year: 一年}}
      months: {label: 月数, type: number, unit: 个月}
      percent: {label: 占挂牌价的百分比, type: number}
      deposit_months: {label: 押金月数, type: number, unit: 个月}

  resident:
    label: 租客
    table: residents
    owner: {operator: operator_id, building: building_id, resident: id}
    relations:
      building: {to: building, by: building_id}
      operator: {to: operator, by: operator_id}
    fields:
      name: {label: 姓名}
      building_name: {from: building.name}
      operator_name: {from: operator.name}
      phone: {label: 手机号, mask: phone, reveal: [housekeeper, manager]}
      verification: {label: 身份核验, values: {none: 未核验, failed: 未通过, verified: 已通过}}
      document: {label: 证件, values: {id_card: 身份证, passport: 护照, permit: 通行证}}
      checked_on: {label: 核验日期, type: date}
      failure: {label: 未通过的原因, values: {blurred: 证件照片不清晰, expired: 证件已过期, mismatch: 姓名与证件不一致}}

  lease:
    label: 租约
    table: leases
    owner: &of_a_resident {operator: operator_id, building: building_id, resident: resident_id}
    relations: &in_a_room
      resident: {to: resident, by: resident_id}
      building: {to: building, by: building_id}
      room: {to: room, by: room_id}
    fields:
      <<: &whose
        resident_name: {from: resident.name}
        building_name: {from: building.name}
        room_name: {from: room.name}
        room_number: {from: room.number}
      verification: {from: resident.verification}
      status: {label: 状态, values: {unsigned: 待签署, active: 已签署, leaving: 退租办理中, ended: 已结束}}
      signed_on: {label: 签署日期, type: date}
      starts_on: {label: 起租日, type: date}
      ends_on: {label: 到期日, type: date}
      rent: {label: 月租, type: money, column: rent_fen}
      deposit: {label: 押金, type: money, column: deposit_fen}
      penalty: {label: 提前退租违约金, type: money, column: penalty_fen}
      leaves_on: {label: 退租日, type: date}
      inspected_on: {label: 验房日期, type: date}
      damage: {label: 损坏赔偿, type: money, column: damage_fen}
      refunded: {label: 已退押金, type: money, column: refunded_fen}
      refunded_on: {label: 退款日期, type: date}

  bill:
    label: 账单
    table: bills
    owner: *of_a_resident
    relations: *in_a_room
    fields:
      <<: *whose
      lease_id: {type: id}
      month: {label: 账期, type: month}
      total: {label: 应缴, type: money, column: total_fen}
      paid: {label: 已缴, type: money, column: paid_fen}
      owed: {label: 待缴, type: money, column: total_fen - paid_fen}
      due_on: {label: 缴费期限, type: date}
      paid_on: {label: 缴清日期, type: date}

  bill_line:
    label: 账单明细
    table: bill_lines
    owned_through: bill
    relations:
      bill: {to: bill, by: bill_id}
    fields:
      kind: {label: 项目, values: {rent: 房租, service: 服务费, water: 水费, power: 电费}}
      amount: {label: 金额, type: money, column: amount_fen}

  ticket:
    label: 维修工单
    table: tickets
    owner: *of_a_resident
    relations: *in_a_room
    fields:
      <<: *whose
      description: {label: 故障}
      urgent: {label: 紧急, type: flag}
      status: {label: 状态, values: {open: 等待派单, assigned: 已派单, fixed: 已修好, cancelled: 已取消}}
      reported_on: {label: 报修日期, type: date}
      visit_on: {label: 上门日期, type: date}
      compensation: {label: 已退补偿, type: money, column: compensation_fen}

  landlord:
    label: 业主
    table: landlords
    owner: {operator: operator_id, landlord: id}
    relations:
      operator: {to: operator, by: operator_id}
    fields:
      name: {label: 业主}
      operator_name: {from: operator.name}

  statement:
    label: 业主结算单
    table: statements
    owner: {operator: operator_id, building: building_id, landlord: landlord_id}
    access: {housekeeper: denied}
    relations:
      landlord: {to: landlord, by: landlord_id}
      building: {to: building, by: building_id}
      room: {to: room, by: room_id}
    fields:
      landlord_name: {from: landlord.name}
      building_name: {from: building.name}
      room_name: {from: room.name}
      room_number: {from: room.number}
      month: {label: 结算月份, type: month}
      collected: {label: 实收租金, type: money, column: collected_fen}
      fee: {label: 管理费, type: money, column: fee_fen}
      upkeep: {label: 维修费, type: money, column: upkeep_fen}
      net: {label: 应结, type: money, column: collected_fen - fee_fen - upkeep_fen}
      due_on: {label: 计划打款日, type: date}
      paid_on: {label: 打款日期, type: date}

entities:
  resident:
    label: 租客
    style: person
    placeholder: 人
    objects: [resident]
    names: [name]
    numbers: [phone]
    details: "{{ operator_name }}{{ building_name }}{% if phone %}，{{ phone }}{% endif %}"
  landlord:
    label: 业主
    style: person
    objects: [landlord]
    names: [name]
    details: "{{ operator_name }}的业主"
  # Only pointed at, as in 第二个 or 这间. A room's number is a slot, since every building has a 302.
  room:
    label: 房间
    style: place
    objects: [room]
    names: [name]
    details: "{{ building_name }}，{{ layout }}"
    typed:
      again: ^那?[这那]间
  building:
    label: 楼栋
    style: place
    placeholder: 楼
    objects: [building]
    names: [name, city]
    suffixes: [苑, 楼, 公寓]
    details: "{{ operator_name }}，{{ city }}"
  operator:
    label: 运营方
    style: place
    objects: [operator]
    names: [name]
    suffixes: [学寓, 公司]

views:
  # What comes off a deposit, apart from the penalty, which depends on the day of leaving.
  deposit_account: |
    SELECT l.id, l.deposit, l.damage, COALESCE(SUM(b.owed), 0) AS owed
    FROM lease l LEFT JOIN bill b ON b.lease_id = l.id GROUP BY l.id, l.deposit, l.damage

  # Once the day of leaving is registered, so is the whole sum.
  settlement: |
    SELECT l.id, a.deposit, a.owed, a.damage, CASE WHEN l.leaves_on < l.ends_on THEN l.penalty ELSE 0 END AS penalty,
           a.deposit - a.owed - a.damage - CASE WHEN l.leaves_on < l.ends_on THEN l.penalty ELSE 0 END AS refund
    FROM lease l JOIN deposit_account a ON a.id = l.id

  # A lease whose room is being lived in.
  home: SELECT * FROM lease l WHERE about(l) AND status IN ('active', 'leaving') AND starts_on <= :today
