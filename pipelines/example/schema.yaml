slots:
  - name: name
    description: who the table is booked under
  - name: day
    type: date
  - name: time
    type: time
  - name: people
    type: number
    description: how many are coming
  - name: seating
    values: [inside, terrace, bar]
  - name: high_chair
    type: boolean
    description: whether they need a high chair
