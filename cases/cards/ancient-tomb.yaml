format: 1
name: Ancient Tomb
types: [Land]
text: |-
  {T}: Add {C}{C}. This land deals 2 damage to you.
