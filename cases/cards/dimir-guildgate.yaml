format: 1
name: Dimir Guildgate
types: [Land]
subtypes: [Gate]
text: |-
  This land enters tapped.
  {T}: Add {U} or {B}.
