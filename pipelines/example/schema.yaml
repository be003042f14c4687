slots:
  - name: food
    description: the cuisine
  - name: day
    values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, tomorrow]
  - name: people
    description: the size of the party
