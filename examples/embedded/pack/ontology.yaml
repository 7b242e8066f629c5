objects:
  loan:
    label: 借阅
    table: loans
    owner: {library: library_id}
    fields:
      title: {label: 书名}
      fine: {label: 罚款, type: money, column: fine_fen}
