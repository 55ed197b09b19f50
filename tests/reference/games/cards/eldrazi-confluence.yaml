format: 1
name: Eldrazi Confluence
mana_cost: "{2}{C}{C}"
types: [Instant]
text: |-
  Choose three. You may choose the same mode more than once.
  • Target creature gets +3/-3 until end of turn.
  • Exile target nonland permanent, then return it to the battlefield tapped under its owner's control.
  • Create a 1/1 colorless Eldrazi Scion creature token with "Sacrifice this token: Add {C}."
