package knighthops;

import java.util.*;

/** One line of JSON, with the fields of Reply in process.py. */
class Reply {
    static final int LONGEST_TEXT = 200;

    private final StringJoiner fields = new StringJoiner(", ", "{", "}");

    Reply(String status) {
        with("status", status);
    }

    /** The text on one line, and cut short. */
    static String brief(String text) {
        String line = text.replaceAll("\\s+", " ");
        return line.substring(0, Math.min(line.length(), LONGEST_TEXT));
    }

    /** Adds a field of text. */
    Reply with(String name, String text) {
        return add(name, quoted(text));
    }

    /** Adds a whole number. */
    Reply with(String name, long number) {
        return add(name, String.valueOf(number));
    }

    /** Adds the line of the learner's file, unless it is 0 or less, which means that it is not known. */
    Reply onLine(long line) {
        return line > 0 ? with("line", line) : this;
    }

    @Override
    public String toString() {
        return fields.toString();
    }

    private Reply add(String name, String json) {
        fields.add("\"" + name + "\": " + json);
        return this;
    }

    /** The text as a JSON string. Every character is escaped, so no encoding can spoil it. */
    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.chars().forEach(c -> json.append(String.format("\\u%04x", c)));
        return json + "\"";
    }
}
