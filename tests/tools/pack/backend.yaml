tools:
  list_holds:
    label: 预约记录
    access: read
    server: catalog
    use_when: The question is about books that are reserved and not yet collected.
    not_for: Books that are already out.
    mcp: {tool: holds.list, arguments: {library: $tenant, reader: $reader, since: $since}}
    input_schema:
      type: object
      properties: {reader: {type: integer}, since: {type: string}}
    output_schema:
      type: object
      required: [holds]
      properties: {holds: {type: array, items: {type: object, required: [book]}}}
    rows:
      at: holds
      owner: {library: library_id, reader: reader_id}
      fields:
        holder: {from: reader.name}
        title: {label: 书名, column: book.title}
        ready_at: {label: 到馆时间, type: datetime}
        deposit: {label: 押金, type: money}
        contact: {label: 联系电话, mask: phone, reveal: [librarian]}
        remark: {label: 内部备注, roles: [librarian]}

  get_card:
    label: 借书证
    access: read
    server: cards
    use_when: One reader's card is asked about.
    not_for: Fines.
    request:
      method: GET
      path: /cards/$reader
      query: {library: $library, by: $actor}
      headers: {Authorization: Bearer $token}
    code: errcode
    error: errmsg
    input_schema:
      type: object
      required: [reader]
      properties: {reader: {type: integer, maximum: 100}, library: {type: integer}}
    output_schema: {type: object}
    rows:
      at: data.card
      owner: {library: library_id, reader: reader_id}
      fields:
        library_id: {type: id, column: $.data.library}
        points: {label: 积分, type: number, unit: 分}
        frozen: {label: 已冻结, type: flag}

  get_hours:
    label: 开放时间
    access: read
    use_when: Opening hours are asked about.
    not_for: Due dates.
    request: {method: GET, path: /hours, headers: {Authorization: Bearer $token}}
    input_schema: {type: object}
    output_schema: {type: object}
    rows:
      at: days
      total: total
      shared: true
      fields: {hours: {label: 时间}}

  waive_fine:
    server: catalog
    use_when: A fine is to be waived.
    mcp: {tool: fines.waive, arguments: {loan: $loan_id, reason: $reason, key: $key}}
    lookup: {tool: fines.receipt, arguments: {key: $key}}
    refusals: [不能减免.*]
    input_schema:
      type: object
      properties: {loan_id: {type: integer}, reason: {type: string, maxLength: 20}}
    output_schema: {type: object, properties: {receipt: {type: string, pattern: ^W-}}}
