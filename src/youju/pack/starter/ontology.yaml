# yaml-language-server: $schema=schema/ontology.json
objects:
  reader:
    label: 读者
    table: readers
    owner: {library: library_id, reader: id}
    fields:
      name: {label: 姓名}
      phone: {label: 手机号, mask: phone}

  loan:
    label: 借阅
    table: loans
    owned_through: reader
    relations:
      reader: {to: reader, by: reader_id}
    fields:
      reader_name: {from: reader.name}
      title: {label: 书名}
      due_on: {label: 应还日期, type: date}
      renewals: {label: 已续借, type: number, unit: 次}
      fine: {label: 罚款, type: money}

entities:
  reader:
    label: 读者
    style: person
    placeholder: 人
    objects: [reader]
    names: [name]
    numbers: [phone]
    details: "{{ phone }}"
