format: 1
name: Mishra's Workshop
types: [Land]
text: |-
  {T}: Add {C}{C}{C}. Spend this mana only to cast artifact spells.
