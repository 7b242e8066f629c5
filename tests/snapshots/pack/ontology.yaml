objects:
  branch:
    label: 分馆
    table: branches
    owner: {library: library_id, branch: id}
    fields:
      name: {label: 分馆}
  reader:
    owner: {branch: branch_id}
    fields:
      barred: {label: 不收通知, type: flag}
entities:
  branch: {label: 分馆, style: place, objects: [branch], names: [name], suffixes: [分馆]}
