format: 1
name: Return the Favor
mana_cost: "{R}{R}"
colors: [red]
types: [Instant]
keywords: [Spree]
text: |-
  Spree
  + {1} — Copy target instant spell, sorcery spell, activated ability, or triggered ability. You may choose new targets for the copy.
  + {1} — Change the target of target spell or ability with a single target.
