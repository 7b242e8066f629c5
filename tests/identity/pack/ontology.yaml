objects:
  reader:
    label: 读者
    table: readers
    owner: {library: library_id, branch: branch_id, reader: id}
    fields:
      name: {label: 姓名}
      id_number: {label: 证件号, mask: number}
      union_id: {type: id}
      phone: {label: 手机号, mask: phone}
      born_on: {label: 生日, type: date, roles: [director]}
      address: {label: 地址}
      person: {canonical: reader}
  loan:
    label: 借阅
    table: loans
    owned_through: reader
    relations:
      reader: {to: reader, by: reader_id}
    fields:
      title: {label: 书名}
      person: {canonical: reader, of: reader_id}
      borrower: {from: reader.person}
entities:
  reader: {label: 读者, style: person, objects: [reader], names: [name]}
