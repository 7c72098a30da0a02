import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The next request from the judge; see run/protocol.h. */
final class JudgeRequest {
    final boolean isBatch;
    final boolean isProbe;
    final boolean isSeries;
    final long warmUpNs;
    final long measureNs;
    final byte[] input;

    JudgeRequest(DataInputStream channel) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(receive(channel, JudgeFrame.HEADER));
        byte[] payload = receive(channel, header.order(ByteOrder.nativeOrder()).getInt(1));
        String fields = "\n" + new String(payload, StandardCharsets.UTF_8);
        String mode = value(fields, "\nmode=");
        isBatch = mode.equals("batch");
        isProbe = mode.equals("probe");
        isSeries = mode.equals("series");
        warmUpNs = isBatch ? Long.parseLong(value(fields, "\nwarm_up_ns=")) : 0;
        measureNs = isBatch ? Long.parseLong(value(fields, "\nmeasure_ns=")) : 0;
        input = receive(channel, Integer.parseInt(value(fields, "\ninput_bytes=")));
    }

    /** The one input, or those of a series. */
    List<byte[]> inputs() {
        if (!isSeries) {
            return List.of(input);
        }
        List<byte[]> inputs = new ArrayList<>();
        for (ByteBuffer rest = ByteBuffer.wrap(input).order(ByteOrder.nativeOrder());
             rest.hasRemaining();) {
            byte[] next = new byte[rest.getInt()];
            rest.get(next);
            inputs.add(next);
        }
        return inputs;
    }

    /** The rest of the line after `start`. */
    private static String value(String fields, String start) {
        int at = fields.indexOf(start) + start.length();
        return fields.substring(at, fields.indexOf('\n', at));
    }

    private static byte[] receive(DataInputStream channel, int size) throws IOException {
        byte[] bytes = new byte[size];
        channel.readFully(bytes);
        return bytes;
    }
}
