format: 1
name: Rustler Rampage
mana_cost: "{W}"
colors: [white]
types: [Instant]
keywords: [Spree]
text: |-
  Spree
  + {1} — Untap all creatures target player controls.
  + {1} — Target creature gains double strike until end of turn.
