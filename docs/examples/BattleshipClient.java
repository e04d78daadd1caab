// Plays Battleship over HTTP, with the standard library only (Java 11 or later):
//   java BattleshipClient.java http://127.0.0.1:3000
// It fires at every square in turn. Change chooseShot to do better.
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class BattleshipClient {
    static final HttpClient HTTP = HttpClient.newHttpClient();

    public static void main(String[] args) throws Exception {
        String server = args.length > 0 ? args[0] : "http://127.0.0.1:3000";
        String created = send(post(server + "/api/games",
                "{\"kind\":\"battleship\",\"map\":{\"name\":\"good1\"},\"shots\":56}"));
        String game = server + "/api/games/" + field(created, "id");
        String token = field(created, "token");
        System.out.println("Watch at " + server + "/watch/" + field(created, "id"));

        String view = send(HttpRequest.newBuilder(URI.create(game)));
        while (field(view, "state").equals("playing")) {
            Thread.sleep(100); // So that spectators can follow.
            String shot = chooseShot(board(view));
            view = send(post(game + "/commands", "{\"input\":\"" + shot + "\"}")
                    .header("Authorization", "Bearer " + token));
            System.out.println(shot + ": " + field(view, "message"));
        }
        System.out.println(field(view, "verdict"));
    }

    /** On the board, ~ is unknown, M a miss and H a hit. */
    static String chooseShot(String[] board) {
        for (int row = 0; row < board.length; row++) {
            int col = board[row].indexOf('~');
            if (col >= 0) return row + " " + col;
        }
        throw new IllegalStateException("Every square has been shot");
    }

    static HttpRequest.Builder post(String url, String json) {
        return HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json));
    }

    static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 400) throw new IOException("The server refused: " + response.body());
        return response.body();
    }

    // Java has no JSON parser of its own. Patterns are enough for these few plain fields.
    static String field(String json, String name) {
        return find(json, "\"" + name + "\":\"([^\"]*)\"");
    }

    static String[] board(String json) {
        return find(json, "\"board\":\\[([^\\]]*)\\]").replace("\"", "").split(",");
    }

    static String find(String json, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(json);
        if (!matcher.find()) throw new IllegalStateException("Unexpected answer: " + json);
        return matcher.group(1);
    }
}
