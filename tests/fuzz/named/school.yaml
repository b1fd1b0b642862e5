extends: de
book: {contents: Übersicht}
