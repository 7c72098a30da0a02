#include "constraints/argument_layout.h"

#include "constraints/node_datum.h"

#include <algorithm>

namespace judge {
namespace {

using Kind = Type::Kind;

Datum decode_tree(Value value) {
    Datum tree{.state = Datum::State::Complete};
    const std::vector<std::optional<int32_t>> places = value.places();
    for (size_t i = 0; i < places.size(); ++i) {
        if (const auto& place = places[i]) {
            tree.items.push_back(Datum::of(*place));
            if (i > 0) {
                tree.items[(i - 1) / 2].children |= i % 2 == 1 ? Datum::has_left : Datum::has_right;
            }
        }
    }
    return tree;
}

void encode_tree(const Datum& tree, std::string& bytes) {
    std::string places;
    size_t count = 0;
    size_t next = 0;
    const auto add_place = [&](bool is_node) {
        if (next == tree.items.size()) {
            return; // nulls after the last node are left out
        }
        ++count;
        places += is_node ? '\1' : '\0';
        if (is_node) {
            put_number(places, static_cast<int32_t>(tree.items[next++].number));
        }
    };
    add_place(true);
    for (const Datum& node : tree.items) {
        add_place((node.children & Datum::has_left) != 0);
        add_place((node.children & Datum::has_right) != 0);
    }
    put_size(bytes, count);
    bytes += places;
}

/// `depth` is that of the datum within its argument.
void encode_datum(const ArgumentLayout::Argument& argument, size_t depth, const Datum& datum,
                  std::string& bytes) {
    if (argument.nodes && argument.kinds[depth] != Kind::List) {
        encode_node_datum(*argument.nodes, datum, bytes);
        return;
    }
    switch (argument.kinds[depth]) {
    case Kind::Integer: put_number(bytes, static_cast<int32_t>(datum.number)); break;
    case Kind::Long: put_number(bytes, static_cast<int64_t>(datum.number)); break;
    case Kind::Double: put_number(bytes, static_cast<double>(datum.number)); break;
    case Kind::Boolean:
    case Kind::Character: bytes += static_cast<char>(static_cast<int>(datum.number)); break;
    case Kind::String:
    case Kind::List:
    case Kind::ListNode:
        put_size(bytes, datum.items.size());
        for (const Datum& item : datum.items) {
            encode_datum(argument, depth + 1, item, bytes);
        }
        break;
    case Kind::TreeNode: encode_tree(datum, bytes); break;
    case Kind::Node:
    case Kind::Void:
    case Kind::Tuple: break;
    }
}

} // namespace

ArgumentLayout::ArgumentLayout(const Signature& signature) : signature_(&signature) {
    for (const Parameter& param : signature.members().front()->params) {
        arguments_.push_back(describe(param.name, param.type));
    }
    if (const Design* design = signature.design()) {
        calls_ = arguments_.size();
        arguments_.push_back({"", {Kind::List, Kind::Integer}, true});
        for (const Method& method : design->methods) {
            add_method(method);
        }
    }
}

void ArgumentLayout::add_method(const Method& method) {
    std::vector<size_t>& positions = arguments_of_method_.emplace_back();
    for (const Parameter& param : method.params) {
        Argument wanted = describe(param.name, {Kind::List, {param.type}});
        wanted.is_per_call = true;
        const auto shared = std::ranges::find_if(arguments_, [&](const Argument& known) {
            return known.is_per_call && known.name == wanted.name && known.kinds == wanted.kinds;
        });
        positions.push_back(static_cast<size_t>(shared - arguments_.begin()));
        if (shared == arguments_.end()) {
            arguments_.push_back(std::move(wanted));
        }
    }
}

ArgumentLayout::Argument ArgumentLayout::describe(const std::string& name, const Type& type) {
    Argument argument{name, {}};
    const Type* inner = &type;
    for (; inner->is(Kind::List); inner = inner->items.data()) {
        argument.kinds.push_back(Kind::List);
    }
    argument.kinds.push_back(inner->is_nodes() ? constrained_kind(*inner) : inner->kind);
    if (inner->is(Kind::String)) {
        argument.kinds.push_back(Kind::Character);
    } else if (inner->is_nodes()) {
        const NodeType& nodes = inner->node_type();
        const NodeType::Role role = nodes.fields[nodes.value_fields()[0]].role;
        argument.kinds.push_back(role == NodeType::Role::Boolean     ? Kind::Boolean
                                 : role == NodeType::Role::Character ? Kind::Character
                                                                     : Kind::Integer);
    }
    if (inner->is(Kind::Node)) {
        argument.nodes = *inner;
    }
    return argument;
}

Datum ArgumentLayout::decode(Value value) {
    Datum list{.state = Datum::State::Complete};
    switch (value.type->kind) {
    case Kind::Integer: return Datum::of(value.as<int32_t>());
    case Kind::Long: return Datum::of(static_cast<Number>(value.as<int64_t>()));
    case Kind::Double: return Datum::of(value.as<double>());
    case Kind::Boolean:
    case Kind::Character: return Datum::of(value.as<unsigned char>());
    case Kind::String: return Datum::of_text(value.text());
    case Kind::TreeNode: return decode_tree(value);
    case Kind::Node: return decode_node_datum(value);
    case Kind::List:
    case Kind::ListNode:
    case Kind::Tuple:
        list.items.reserve(value.size());
        for (const Value item : value.items()) {
            list.items.push_back(decode(item));
        }
        break;
    case Kind::Void: break;
    }
    return list;
}

Arguments ArgumentLayout::decode(std::string_view input) const {
    const std::vector<Call> calls = decode_calls(*signature_, input);
    Arguments decoded;
    for (const Value value : calls[0].arguments) {
        decoded.push_back(decode(value));
    }
    if (!calls_) {
        return decoded;
    }
    const std::vector<Datum> absent(calls.size() - 1, {.state = Datum::State::Absent});
    decoded.resize(arguments_.size(), {.items = absent, .state = Datum::State::Complete});
    for (size_t i = 0; i < absent.size(); ++i) {
        const Call& call = calls[i + 1];
        const auto method = static_cast<size_t>(call.method - signature_->methods().data());
        decoded[*calls_].items[i] = Datum::of(static_cast<Number>(method));
        for (size_t k = 0; k < call.arguments.size(); ++k) {
            decoded[arguments_of_method_[method][k]].items[i] = decode(call.arguments[k]);
        }
    }
    return decoded;
}

std::string ArgumentLayout::encode(const Arguments& complete) const {
    std::string bytes;
    for (size_t i = 0; i < calls_.value_or(arguments_.size()); ++i) {
        encode_datum(arguments_[i], 0, complete[i], bytes);
    }
    if (!calls_) {
        return bytes;
    }
    const std::vector<Datum>& methods = complete[*calls_].items;
    put_size(bytes, methods.size());
    for (size_t i = 0; i < methods.size(); ++i) {
        const auto method = static_cast<size_t>(methods[i].number);
        put_size(bytes, method);
        for (const size_t position : arguments_of_method_[method]) {
            encode_datum(arguments_[position], 1, complete[position].items[i], bytes);
        }
    }
    return bytes;
}

bool ArgumentLayout::takes(size_t method, size_t argument) const {
    return std::ranges::count(arguments_of_method_[method], argument) > 0;
}

void ArgumentLayout::drop_unused(Arguments& complete) const {
    if (!calls_) {
        return;
    }
    const std::vector<Datum>& methods = complete[*calls_].items;
    for (size_t position = *calls_ + 1; position < complete.size(); ++position) {
        for (size_t i = 0; i < methods.size(); ++i) {
            if (!takes(static_cast<size_t>(methods[i].number), position)) {
                complete[position].items[i] = {.state = Datum::State::Absent};
            }
        }
    }
}

} // namespace judge
