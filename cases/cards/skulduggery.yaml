format: 1
name: Skulduggery
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Until end of turn, target creature you control gets +1/+1 and target creature an opponent controls gets -1/-1.
